/** Set by the build, from the Python package's limits. */
declare const MOST_BYTES: number;
