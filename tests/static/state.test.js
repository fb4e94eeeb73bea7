import assert from "node:assert/strict";
import { test } from "node:test";
import { act, MOST_CHARACTERS, MOST_STEPS, starting } from "../../static/state/history.js";
import { initial, pasted, sheetOf } from "../../static/state/input.js";

const two = [{}, {}];
const examples = {
  first: { name: "first", mode: "labels", texts: ["a a b", "x y y"] },
  second: { name: "second", mode: "labels", texts: ["a b", "x x"] },
  counts: { name: "counts", mode: "pairs", texts: ["2", "4", "1", "8"] },
};
const rules = {
  modes: {
    labels: { boxes: two, counts: [], example: "first" },
    pairs: { boxes: [], counts: ["tp", "fn", "fp", "tn"], example: "counts" },
  },
  examples,
  reshaping: ["sheet"],
  referenceWords: ["truth"],
};

function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value)) {
    for (const each of Object.values(Object.freeze(value))) frozen(each);
  }
  return value;
}

/** Every state on the way is frozen, so an update that changed one would throw. */
const after = (...actions) =>
  actions.reduce(
    (history, action) => frozen(act(history, action, rules)),
    frozen(starting(initial(rules))),
  );
const texts = ({ present }) =>
  sheetOf(present).boxes.map((each) => each.file?.name ?? (each.head ?? "") + each.text);
const flags = ({ present }) => sheetOf(present).flags;

const paste = (box, text) => ({ type: "type", box, text, how: "all", at: 0 });
const key = (box, text, at) => ({ type: "type", box, text, how: "part", at });
const example = (name) => ({ type: "example", example: examples[name] });
const open = (box, ...names) => ({ type: "open", box, files: names.map((name) => ({ name })) });
const [undo, redo, clear] = ["undo", "redo", "clear"].map((type) => ({ type }));
const own = [paste(0, "mine"), paste(1, "too")];

test("a paste takes the whole example away", () => {
  assert.deepEqual(texts(after(paste(1, "mine"))), ["", "mine"]);
});

test("own labels are one Undo behind any number of examples", () => {
  const history = after(...own, example("first"), key(0, "a a c", 0), example("second"), undo);
  assert.deepEqual(texts(history), ["mine", "too"]);
});

test("an example of another mode is one step, and takes no edit with it", () => {
  const edited = [...own, key(0, "mine!", 9_000)];
  assert.deepEqual(texts(after(...edited, example("counts"), undo)), ["mine!", "too"]);
  const visiting = [...edited, { type: "mode", mode: "pairs" }, example("counts"), undo];
  assert.deepEqual(texts(after(...visiting, { type: "mode", mode: "labels" })), ["mine!", "too"]);
});

test("an example that was much added to is the user's own", () => {
  const added = [...own, example("first"), key(0, "a a b c c c", 9_000)];
  assert.equal(texts(after(...added, example("second"), undo))[0], "a a b c c c");
});

test("typing straight after a paste is a step of its own", () => {
  const history = after({ ...paste(0, "mine"), isTyped: false }, key(0, "mine!", 10), undo);
  assert.equal(texts(history)[0], "mine");
});

test("a run of keystrokes is one step, and a pause ends it", () => {
  const typing = [...own, key(0, "mine1", 0), key(0, "mine12", 100), key(0, "mine123", 9_000)];
  assert.deepEqual(texts(after(...typing, undo)), ["mine12", "too"]);
  assert.deepEqual(texts(after(...typing, undo, undo)), ["mine", "too"]);
  assert.deepEqual(texts(after(...typing, undo, undo, redo, redo, redo)), ["mine123", "too"]);
});

test("a new step ends the future", () => {
  assert.deepEqual(after(...own, undo, clear).future, []);
});

test("each mode keeps its own input and switches", () => {
  const set = { type: "set", changes: { noise: "0" } };
  const away = [...own, set, { type: "mode", mode: "pairs" }, { type: "count", box: 0, text: "9" }];
  assert.deepEqual(texts(after(...away)), ["9", "4", "1", ""]);
  const back = after(...away, { type: "mode", mode: "labels" });
  assert.deepEqual([texts(back), flags(back)], [["mine", "too"], { noise: "0" }]);
});

test("switches outlast an edit, and go with the input that they were for", () => {
  const changes = { "reference-sheet": "A", "predicted-sheet": "B", missing: "cluster" };
  const set = [...own, { type: "set", changes }];
  assert.deepEqual(flags(after(...set, key(0, "mine!", 0))), changes);
  assert.deepEqual(flags(after(...set, paste(1, "new"))), { "reference-sheet": "A" });
  assert.equal(flags(after(...set, { type: "swap" }))["reference-sheet"], "B");
});

test("of several files, the truth comes first", () => {
  assert.deepEqual(texts(after(open(undefined, "a.csv", "truth.csv", "b.csv"))), [
    "truth.csv",
    "a.csv",
    "b.csv",
  ]);
  assert.deepEqual(texts(after(...own, open(1, "a.csv", "b.csv"))), ["mine", "a.csv", "b.csv"]);
});

test("a large paste stays whole while its end is edited", () => {
  const large = "label\n".repeat(50_000);
  const { text } = pasted(large);
  assert.ok(text.length < 2_000 && text.startsWith("label\n"));
  assert.equal(texts(after(paste(0, large), key(0, `${text}x`, 0)))[0], `${large}x`);
});

test("the history is bounded in steps and in characters", () => {
  const many = Array.from({ length: 2 * MOST_STEPS }, (_, at) => paste(0, `step ${at}`));
  assert.equal(after(...many).past.length, MOST_STEPS);
  const large = ["a", "b", "c", "d"].map((letter) =>
    paste(0, letter.repeat(MOST_CHARACTERS * 0.4)),
  );
  assert.equal(after(...large).past.length, 2);
});
