/* global it */

/** Declares a test for each one in a report of mocha's JSON reporter, which passes or fails as that one did. */
export function replay({ tests, failures }) {
  // A hook has a title of its own, which a pattern could filter out, so its failure fails the whole file.
  const stray = failures.find((failure) => !tests.some(({ fullTitle }) => fullTitle === failure.fullTitle));
  if (stray) throw new Error(`${stray.fullTitle} failed.\n${stray.err.stack}`);
  for (const { fullTitle } of tests) {
    it(fullTitle, () => {
      const failure = failures.find((each) => each.fullTitle === fullTitle);
      if (failure) throw Object.assign(new Error(), failure.err);
    });
  }
}
