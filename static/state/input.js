/** Everything that the user has entered, as one immutable value, and the pure update of it. */

import { afterReplacing, withChanges, withSidesSwapped } from "./flags.js";

/**
 * What a box holds: text, or a file. Of a large paste, only the end can be edited, and the rest is
 * kept in `head`.
 * @typedef {{text: string, head?: string, file?: File, isExample?: boolean, isTyped?: boolean}} Content
 */
/**
 * @typedef {object} Example
 * @property {string} mode
 * @property {string[]} texts
 * @property {string} lesson
 * @property {string} [name]
 * @property {string} [tab]
 * @property {number} [exercise]
 * @property {unknown} [points]
 */
/**
 * One mode's own input.
 * @typedef {object} Sheet
 * @property {Content[]} boxes
 * @property {import("./flags.js").Flags} flags
 * @property {Example} [example] The one that it came from, for as long as it is mostly that.
 * @property {number} [edits] How many characters of that example were edited.
 */
/** @typedef {{mode: string, sheets: Record<string, Sheet>}} Input */
/**
 * From the Python tables.
 * @typedef {object} Rules
 * @property {Record<string, {boxes: {label: string, hint: string}[], counts: string[], example: string}>} modes
 * @property {Record<string, Example>} examples
 * @property {string[]} reshaping The options that change which columns there are.
 * @property {string[]} referenceWords
 */
/** @typedef {{type: string, [detail: string]: any}} Action */

/** @type {Content} */
export const EMPTY = { text: "" };
// A text area takes seconds to lay out much more than this.
const MOST_CHARACTERS = 60_000;
const MOST_LINES = 3_000;
const EDITABLE_END = 1_500;
// An example with no more edits than this is still that example.
const FEW_EDITS = 3;

/** @param {string} text */
export const isLarge = (text) =>
  text.length > MOST_CHARACTERS || text.split("\n").length > MOST_LINES;

/** @param {Content} content */
export const isEmpty = ({ text, head, file }) => !(text || head || file);

/** @param {Input} input */
export const sheetOf = (input) => input.sheets[input.mode];

/** Whether losing it would lose something of the user's. @param {Sheet} sheet */
export const isOwn = (sheet) => !sheet.example && !sheet.boxes.every(isEmpty);

/**
 * @param {string} text
 * @returns {Content}
 */
export function pasted(text) {
  if (!isLarge(text)) return { text };
  const near = text.length - EDITABLE_END;
  const cut = near + 1 + text.slice(near, -1).search(/[\n,; \t](?!\n)/);
  const line = text.indexOf("\n", near) + 1;
  const start = line > 0 && line < text.length - 1 ? line : cut;
  return { head: text.slice(0, start), text: text.slice(start) };
}

/**
 * @param {Example} example
 * @param {Rules} rules
 * @returns {Sheet}
 */
function exampleSheet(example, rules) {
  const boxes = blank(example.mode, rules).map((empty, at) =>
    example.texts[at] ? { text: example.texts[at], isExample: true } : empty,
  );
  return { boxes, flags: {}, example };
}

/**
 * @param {string} mode
 * @param {Rules} rules
 */
function blank(mode, rules) {
  const { boxes, counts } = rules.modes[mode];
  return [...boxes, ...counts].map(() => EMPTY);
}

/**
 * @param {Rules} rules
 * @returns {Input}
 */
export function initial(rules) {
  const modes = Object.entries(rules.modes);
  const sheets = modes.map(([name, { example }]) => [
    name,
    exampleSheet(rules.examples[example], rules),
  ]);
  return { mode: modes[0][0], sheets: Object.fromEntries(sheets) };
}

/**
 * @param {Input} input
 * @param {Action} action
 * @param {Rules} rules
 * @returns {Input}
 */
export function update(input, action, rules) {
  if (action.type === "mode") return { ...input, mode: action.mode };
  const mode = action.example?.mode ?? action.mode ?? input.mode;
  const sheet = UPDATES[action.type](input.sheets[mode], { ...action, mode }, rules);
  return { mode, sheets: { ...input.sheets, [mode]: sheet } };
}

/**
 * @param {Sheet} sheet
 * @param {number} box
 * @param {Content} content
 * @returns {Sheet}
 */
function amended(sheet, box, content) {
  const growth = Math.abs(content.text.length - sheet.boxes[box].text.length);
  const edits = (sheet.edits ?? 0) + Math.max(1, growth);
  const example = edits <= FEW_EDITS && !sheet.example?.exercise ? sheet.example : undefined;
  const kept = { ...content, isExample: sheet.boxes[box].isExample };
  const boxes = sheet.boxes.map((each, at) => (at === box ? kept : each));
  return { boxes, flags: sheet.flags, example, edits };
}

/**
 * @param {Sheet} sheet
 * @param {number} box
 * @param {Content} content
 * @returns {Sheet}
 */
function replaced(sheet, box, content) {
  // Nobody means to score their own labels against the other half of an example.
  const boxes = sheet.boxes.map((each, at) =>
    at === box ? content : each.isExample ? EMPTY : each,
  );
  const other = boxes.length === 2 && !isEmpty(boxes[1 - box]) ? 1 - box : null;
  return { boxes, flags: afterReplacing(sheet.flags, other) };
}

/**
 * Several files are several clusterings. One that is named like a truth comes first.
 * @param {Sheet} sheet
 * @param {Action} action
 * @param {Rules} rules
 * @returns {Sheet}
 */
function opened(sheet, { mode, files, box }, rules) {
  const room = rules.modes[mode].boxes.length;
  /** @type {Content[]} */
  const contents = files.map((/** @type {File} */ file) => ({ text: "", file }));
  const own = sheet.boxes.map((each) => (each.isExample ? EMPTY : each));
  if (room === 1) return { boxes: contents.slice(0, 1), flags: {} };
  if (box === "more") {
    const boxes = [...own.filter((each) => !isEmpty(each)), ...contents];
    return { boxes: boxes.length > 1 ? boxes : [...boxes, EMPTY], flags: {} };
  }
  if (contents.length === 1) {
    const free = own.findIndex(isEmpty);
    return replaced(sheet, box ?? (free < 0 ? 1 : free), contents[0]);
  }
  if (box === 1 && !isEmpty(own[0])) return { boxes: [own[0], ...contents], flags: {} };
  /** @param {Content} content */
  const isTruth = ({ file }) =>
    (file?.name.toLowerCase().split(/[^a-z]+/) ?? []).some((w) => rules.referenceWords.includes(w));
  const truth = contents.filter(isTruth).length === 1 ? contents.find(isTruth) : undefined;
  return {
    boxes: truth ? [truth, ...contents.filter((each) => each !== truth)] : contents,
    flags: {},
  };
}

/** @type {Record<string, (sheet: Sheet, action: Action, rules: Rules) => Sheet>} */
const UPDATES = {
  example: (_, { example }, rules) => exampleSheet(example, rules),
  restore: (_, { sheet }) => sheet,
  clear: (_, { mode }, rules) => ({ boxes: blank(mode, rules), flags: {} }),
  open: opened,

  /** Typing or pasting. `how` is "all" where it took the place of what was there. */
  type(sheet, { box, text, how, isTyped }) {
    const { head } = sheet.boxes[box];
    if (how === "all") return replaced(sheet, box, { ...pasted(text), isTyped });
    const content = how === "large" ? pasted((head ?? "") + text) : { head, text };
    return amended(sheet, box, { ...content, isTyped: true });
  },

  count(sheet, { box, text }) {
    // TN is optional, so the example's would otherwise be scored with the user's counts.
    const last = sheet.boxes.length - 1;
    const boxes = sheet.boxes.map((each, at) =>
      at === box ? { text } : at === last && each.isExample ? EMPTY : each,
    );
    return { boxes, flags: {} };
  },

  /** An item was moved in the picture. */
  rewrite: (sheet, { box, text }) => amended(sheet, box, { text }),

  /** A table, a text file or the whole of a large paste is opened for editing. */
  unfold: (sheet, { box, text }) => ({
    ...sheet,
    boxes: sheet.boxes.map((each, at) => (at === box ? { text, isTyped: true } : each)),
  }),

  remove(sheet, { box }) {
    if (sheet.boxes.length <= 2) return replaced(sheet, box, EMPTY);
    return { boxes: sheet.boxes.filter((_, at) => at !== box), flags: {} };
  },

  promote: ({ boxes }, { box }) => ({
    boxes: [boxes[box], ...boxes.filter((_, at) => at !== box)],
    flags: {},
  }),

  swap(sheet, { mode }, rules) {
    const { counts } = rules.modes[mode];
    const [first, second] = counts.length ? ["fp", "fn"].map((id) => counts.indexOf(id)) : [0, 1];
    const boxes = [...sheet.boxes];
    [boxes[first], boxes[second]] = [boxes[second], boxes[first]];
    const example = sheet.example?.exercise ? undefined : sheet.example;
    return { boxes, flags: withSidesSwapped(sheet.flags), example, edits: (sheet.edits ?? 0) + 1 };
  },

  set: (sheet, { changes }, rules) => ({
    ...sheet,
    flags: withChanges(sheet.flags, changes, rules.reshaping),
  }),

  reset: (sheet) => ({ ...sheet, flags: {} }),
};
