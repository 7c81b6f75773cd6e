// What the editor loads as `extensionTestsPath`, from the folder in which launch.mjs has left job.json.
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { inspect } = require('node:util');

const job = JSON.parse(readFileSync(join(__dirname, 'job.json'), 'utf8'));

exports.run = async () => {
  let problem = '';
  try {
    const { Mocha } = require('mocha');
    const mocha = new Mocha({
      // The extension host's console does not reach the terminal.
      reporter: 'json',
      reporterOption: { output: job.report },
      grep: job.grep,
      forbidOnly: true,
      forbidPending: true,
      timeout: 60_000,
    });
    for (const file of job.files) mocha.addFile(file);
    await new Promise((resolve) => mocha.run(resolve));
  } catch (error) {
    problem = inspect(error);
  } finally {
    writeFileSync(job.done, problem);
  }
};
