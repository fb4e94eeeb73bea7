/** An input as it is written into a copy of the page, and read back from it. */

import { fromBase64 } from "../runtime/payload.js";
import { pasted } from "./input.js";

/**
 * @typedef {object} Saved
 * @property {1} version
 * @property {string} mode
 * @property {{text: string, name?: string}[]} boxes A file has a name, and base64 for its text.
 * @property {import("./flags.js").Flags} flags
 * @property {Record<string, string>} view
 * @property {string} note
 * @property {unknown} [points]
 */

const SAVED_VIEW = ["tab", "chart", "hide"];

/** @param {File} file */
async function inBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const pieces = [];
  for (let at = 0; at < bytes.length; at += 0x7ffe) {
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(at, at + 0x7ffe))));
  }
  return pieces.join("");
}

/**
 * @param {import("./store.js").Store} store
 * @param {string} note
 * @returns {Promise<Saved>}
 */
export async function toSaved({ input, sheet, view }, note) {
  const boxes = sheet.boxes.map(async ({ head = "", text, file }) =>
    file ? { name: file.name, text: await inBase64(file) } : { text: head + text },
  );
  return {
    version: 1,
    mode: input.mode,
    boxes: await Promise.all(boxes),
    flags: sheet.flags,
    view: Object.fromEntries(Object.entries(view).filter(([key]) => SAVED_VIEW.includes(key))),
    note,
    points: sheet.example?.points,
  };
}

/**
 * @param {Saved} saved
 * @returns {import("./input.js").Action}
 */
export function restoring({ mode, boxes, flags, note, points }) {
  const contents = boxes.map(({ text, name }) => {
    if (name === undefined) return pasted(text);
    return { text: "", file: new File([fromBase64(text)], name) };
  });
  const example = { mode, texts: [], lesson: note, points };
  return { type: "restore", mode, sheet: { boxes: contents, flags, example } };
}
