/** The switches that the user has set, and when each stops applying. */

const LAYOUT = /^(\w+)-(sheet|separator|layout|header)$/;

export class Switches {
  /**
   * @param {string} mode The mode that they were set in.
   * @param {Record<string, string>} flags
   */
  constructor(mode, flags = {}) {
    this.mode = mode;
    this.flags = { ...flags };
  }

  /**
   * @param {string} flag
   * @param {string} value
   */
  set(flag, value) {
    // Another sheet or layout has other columns. The first input may hold both sides' columns.
    const side = LAYOUT.exec(flag)?.[1];
    if (side)
      this.#drop(
        (each) => each.endsWith("-column") && (side === "reference" || each.startsWith(side)),
      );
    this.flags[flag] = value;
  }

  /** After one input is replaced, only the other's own switches stay. @param {string | null} side */
  keepOnly(side) {
    this.#drop((flag) => !(side && flag.startsWith(side)));
  }

  /** @param {string} side */
  forgetLayout(side) {
    this.#drop((flag) => LAYOUT.exec(flag)?.[1] === side);
  }

  swap() {
    /** @param {string} side */
    const opposite = (side) => (side === "reference" ? "predicted" : "reference");
    const entries = Object.entries(this.flags);
    this.flags = Object.fromEntries(
      entries.map(([flag, value]) => [flag.replace(/^(reference|predicted)/, opposite), value]),
    );
  }

  /** @param {(flag: string) => boolean} unwanted */
  #drop(unwanted) {
    for (const flag of Object.keys(this.flags).filter(unwanted)) delete this.flags[flag];
  }
}
