/**
 * A promise with its two handles. Firefox 115 lacks Promise.withResolvers.
 * @returns {{promise: Promise<any>, resolve: (value?: any) => void, reject: (reason: Error) => void}}
 */
export function deferred() {
  /** @type {any} */
  const result = {};
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  result.promise.catch(() => {});
  return result;
}
