import { docking } from '../support/docking.mjs';
import { oldCodeServer, vsixForOldEditor } from '../support/old-editor.mjs';
import { shortRun } from '../support/short-run.mjs';

async function prepare() {
  process.env.CRESCENT_CODE_SERVER = await oldCodeServer();
  return { vsix: await vsixForOldEditor() };
}

describe('the game in VS Code 1.80', () => shortRun(prepare));

describe('at home in VS Code 1.80, the table', () => docking({ prepare, hasShellEvents: false }));
