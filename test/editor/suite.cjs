// What the editor loads as `extensionTestsPath`, from the folder in which launch.mjs has left job.json.
const { appendFileSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { format } = require('node:util');

const job = JSON.parse(readFileSync(join(__dirname, 'job.json'), 'utf8'));

/** The extension host's console does not reach the terminal. */
const log = (...parts) => appendFileSync(job.log, `${format(...parts)}\n`);

exports.run = async () => {
  try {
    const { Mocha, reporters } = require('mocha');
    reporters.Base.consoleLog = log;
    const mocha = new Mocha({
      reporter: require(job.reporter),
      reporterOption: { tally: job.tally },
      grep: job.grep,
      forbidOnly: true,
      timeout: 60_000,
    });
    for (const file of job.files) mocha.addFile(file);
    await new Promise((resolve) => mocha.run(resolve));
  } catch (error) {
    log(error);
  } finally {
    writeFileSync(job.done, '');
  }
};
