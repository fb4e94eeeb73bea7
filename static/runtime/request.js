/** Puts the page's state in the form that Python takes. */

/** @typedef {import("../state/input.js").Content} Content */

/** @type {WeakMap<object, string>} */
const ids = new WeakMap();
let made = 0;

/** A content never changes, so it needs to be sent only once. @param {object} content */
function idOf(content) {
  if (!ids.has(content)) ids.set(content, String(made++));
  return /** @type {string} */ (ids.get(content));
}

/** @param {import("../state/store.js").Store} store */
export function requestFor({ input, sheet, view, rules }) {
  const { counts } = rules.modes[input.mode];
  const named = counts.map((id, at) => [id, sheet.boxes[at].text]);
  /** @type {[string, string | File][]} */
  const inputs = counts.length
    ? [[idOf(sheet.boxes), JSON.stringify(Object.fromEntries(named))]]
    : sheet.boxes.map((each) => [idOf(each), each.file ?? (each.head ?? "") + each.text]);
  const { exercise, points } = sheet.example ?? {};
  const request = {
    kind: "show",
    mode: input.mode,
    given: inputs.map(([id, each]) =>
      typeof each === "string" ? { id } : { id, name: each.name, size: each.size },
    ),
    flags: sheet.flags,
    view: exercise ? { ...view, exercise: String(exercise) } : view,
    points,
  };
  return { request, inputs: Object.fromEntries(inputs) };
}
