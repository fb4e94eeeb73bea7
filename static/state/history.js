/** Undo and Redo: a stack of inputs on either side of the present one. All of it is pure. */

import { isEmpty, isOwn, sheetOf, update } from "./input.js";

/** @typedef {import("./input.js").Input} Input */
/** @typedef {import("./input.js").Action} Action */
/**
 * @typedef {object} History
 * @property {Input[]} past
 * @property {Input} present
 * @property {Input[]} future
 * @property {{field: string, at: number}} [typing] The run of keystrokes that is under way.
 */

export const MOST_STEPS = 200;
// Files take no memory until they are read.
export const MOST_CHARACTERS = 200_000_000;
// Keystrokes further apart than this, in milliseconds, are steps of their own.
const PAUSE = 2_000;

/**
 * @param {Input} present
 * @returns {History}
 */
export const starting = (present) => ({ past: [], present, future: [] });

/**
 * @param {History} history
 * @param {Action} action
 * @param {import("./input.js").Rules} rules
 * @returns {History}
 */
export function act(history, action, rules) {
  const { past, present, future, typing } = history;
  if (action.type === "undo") {
    const earlier = past.at(-1);
    return earlier
      ? { past: past.slice(0, -1), present: earlier, future: [present, ...future] }
      : history;
  }
  if (action.type === "redo") {
    const [later, ...rest] = future;
    return later ? { past: [...past, present], present: later, future: rest } : history;
  }
  const next = update(present, action, rules);
  // A visit to another mode changes no input.
  if (action.type === "mode") return { past, present: next, future };
  const field = "at" in action && action.isTyped !== false ? `${next.mode} ${action.box}` : "";
  const continues =
    typing?.field === field && action.at - typing.at < PAUSE && action.how !== "all";
  // Undo goes back to what was on show, unless the step overwrote the user's input elsewhere.
  const leaving = isOwn(present.sheets[next.mode]) ? { ...present, mode: next.mode } : present;
  const earlier = continues ? past : remembered(past, leaving, action);
  return {
    past: bounded(earlier),
    present: next,
    future: [],
    typing: field ? { field, at: action.at } : undefined,
  };
}

/**
 * Steps with nothing of the user's in them would only stand between Undo and what matters.
 * @param {Input[]} past
 * @param {Input} leaving
 * @param {Action} action
 */
function remembered(past, leaving, action) {
  const sheet = sheetOf(leaving);
  if (sheet.boxes.every(isEmpty) && past.length) return past;
  if (action.type !== "example" || isOwn(sheet)) return [...past, leaving];
  const lastOwn = past.findLastIndex((each) => isOwn(sheetOf(each)));
  const isKept = Object.entries(leaving.sheets).every(
    ([mode, each]) => !isOwn(each) || each === past[lastOwn]?.sheets[mode],
  );
  return lastOwn >= 0 && isKept ? past.slice(0, lastOwn + 1) : [...past, leaving];
}

/** The latest step is always kept, however large. @param {Input[]} past */
function bounded(past) {
  /** @type {Set<import("./input.js").Content>} */
  const seen = new Set();
  let [characters, head, kept] = [0, "", 0];
  for (const input of past.slice(-MOST_STEPS).reverse()) {
    for (const content of Object.values(input.sheets).flatMap((sheet) => sheet.boxes)) {
      if (seen.has(content)) continue;
      seen.add(content);
      // Edits to the end of a large paste share its head.
      characters += content.text.length + (content.head === head ? 0 : (content.head?.length ?? 0));
      head = content.head ?? head;
    }
    if (kept && characters > MOST_CHARACTERS) break;
    kept++;
  }
  return past.slice(past.length - kept);
}
