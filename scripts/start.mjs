// Opens the game in an editor with a profile of its own, which keeps the games from one run to the next.
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCopy, packageExtension } from './lib/build.mjs';
import { installExtensions, startCodeServer } from './lib/code-server.mjs';
import { findDesktop } from './lib/desktop.mjs';
import { findCodeServer } from './lib/find-code-server.mjs';
import { run } from './lib/processes.mjs';
import { editorEnv, openProfile } from './lib/profile.mjs';
import { cacheDir, installPackages, main } from './lib/project.mjs';

/** A browser keeps the open tabs and the log-in by address, so we ask for the same port each time. */
const USUAL_PORT = 8104;

async function playOnDesktop({ program, args }, extensions) {
  const profile = openProfile(join(cacheDir(), 'desktop-profile'));
  const loaded = extensions.map((dir) => `--extensionDevelopmentPath=${dir}`);
  console.log('Opening Crescent in VS Code. Quit it, or press Ctrl+C, to stop.');
  await run(
    program,
    [...args, ...profile.args, ...loaded, '--disable-workspace-trust', '--skip-release-notes'],
    {
      env: editorEnv(),
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
}

function passwordOf(profile) {
  const file = join(profile.dir, 'password');
  if (!existsSync(file)) writeFileSync(file, randomBytes(12).toString('hex'), { mode: 0o600 });
  const password = readFileSync(file, 'utf8').trim();
  if (!password) throw new Error(`${file} is empty. Delete it to get a new password.`);
  return password;
}

async function playInBrowser(extensions) {
  const profile = openProfile(join(cacheDir(), 'browser-profile'));
  await installExtensions(profile, await Promise.all(extensions.map((dir) => packageExtension(dir))));
  const password = passwordOf(profile);
  const server = await startCodeServer(profile, { port: USUAL_PORT, password }).catch((error) =>
    error.message.includes('EADDRINUSE') ? startCodeServer(profile, { password }) : Promise.reject(error),
  );
  console.log(`\nOpen      ${server.url}/\nPassword  ${password}\n\nPress Ctrl+C to stop.`);
  await server.finished;
  throw new Error(`code-server stopped.\n${server.log()}`);
}

await main(async () => {
  await installPackages();
  const desktop = await findDesktop();
  if (!desktop) {
    await findCodeServer().catch((error) => {
      throw new Error(
        `Desktop VS Code is not available here: install it on a machine with a display.\n${error.message}`,
      );
    });
  }
  const built = await buildCopy();
  const extensions = [built, join(built, 'scripts', 'lib', 'launcher')];
  await (desktop ? playOnDesktop(desktop, extensions) : playInBrowser(extensions));
});
