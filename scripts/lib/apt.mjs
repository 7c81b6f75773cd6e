import { isRoot, onPath, run } from './processes.mjs';

/** Installs Debian packages for the whole system. It does nothing without apt, or for a user other than root. */
export async function installByApt(packages, env = process.env) {
  const [apt] = onPath(['apt-get'], env);
  if (!apt || !isRoot()) return;
  console.log(`Installing ${packages.join(', ')} with apt…`);
  const options = { env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
  await run(apt, ['update', '-qq'], options);
  await run(apt, ['install', '-qq', '--no-install-recommends', ...packages], options);
}

/** `programs` maps each program to the Debian packages that make it work. Throws unless all end up on PATH. */
export async function requirePrograms(programs, env = process.env) {
  const missing = () => Object.keys(programs).filter((name) => onPath([name], env).length === 0);
  const packages = () => missing().flatMap((name) => programs[name]);
  const problems = [];
  if (missing().length > 0)
    await installByApt(packages(), env).catch((error) => problems.push(error.message));
  if (missing().length === 0) return;
  const advice = `This test needs Linux with ${missing().join(', ')}. On Debian: apt-get install ${packages().join(' ')}`;
  throw new Error([advice, ...problems].join('\n'));
}
