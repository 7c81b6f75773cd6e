import { oldCodeServer, vsixForOldEditor } from '../support/old-editor.mjs';
import { shortRun } from '../support/short-run.mjs';

describe('the game in VS Code 1.80', () => {
  shortRun(async () => {
    process.env.CRESCENT_CODE_SERVER = await oldCodeServer();
    return { vsix: await vsixForOldEditor() };
  });
});
