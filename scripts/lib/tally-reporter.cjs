const { writeFileSync } = require('node:fs');
const { reporters } = require('mocha');

/** Mocha's usual report, and the counts in the file `tally`. A test that was skipped or never reached has failed. */
module.exports = class TallyReporter extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    runner.once('end', () => {
      const { passes, failures, pending } = runner.stats;
      const failed = Math.max(failures + pending, runner.total - passes);
      writeFileSync(options.reporterOption.tally, JSON.stringify({ passed: passes, failed }));
    });
  }
};
