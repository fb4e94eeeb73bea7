/** The switches that the user has set, and when each stops applying. */

/** @typedef {Record<string, string | string[]>} Flags */

const SIDES = ["reference", "predicted"];
const SCOPED = /^(reference|predicted\d*)-(.+)$/;
// These name columns.
const OF_COLUMNS = /(^|-)column$|^(open|baseline|all-pairs|overview)$/;

/**
 * @param {Flags} flags
 * @param {(flag: string) => boolean} isKept
 * @returns {Flags}
 */
const only = (flags, isKept) =>
  Object.fromEntries(Object.entries(flags).filter(([flag]) => isKept(flag)));

/**
 * @param {Flags} flags
 * @param {Record<string, string | string[] | null>} changes Null removes a switch.
 * @param {string[]} reshaping
 * @returns {Flags}
 */
export function withChanges(flags, changes, reshaping) {
  let kept = flags;
  for (const flag of Object.keys(changes)) {
    // Another sheet or layout has other columns. The first input may hold both sides' columns.
    const [, scope, option] = SCOPED.exec(flag) ?? [];
    if (reshaping.includes(option)) {
      const isSafe = (/** @type {string} */ each) =>
        scope !== SIDES[0] && each.startsWith(SIDES[0]);
      kept = only(kept, (each) => !OF_COLUMNS.test(each) || isSafe(each));
    }
  }
  const changed = /** @type {Flags} */ ({ ...kept, ...changes });
  return only(changed, (flag) => changed[flag] !== null);
}

/**
 * After one input is replaced, only the other's own switches stay.
 * @param {Flags} flags
 * @param {number | null} other
 */
export const afterReplacing = (flags, other) =>
  only(flags, (flag) => other !== null && flag.startsWith(`${SIDES[other]}-`));

/**
 * @param {Flags} flags
 * @returns {Flags}
 */
export function withSidesSwapped(flags) {
  const entries = Object.entries(only(flags, (flag) => !/^(column|open|baseline)$/.test(flag)));
  return Object.fromEntries(
    entries.map(([flag, value]) => [
      flag.replace(/^(reference|predicted)(?=-)/, (side) => SIDES[1 - SIDES.indexOf(side)]),
      value,
    ]),
  );
}
