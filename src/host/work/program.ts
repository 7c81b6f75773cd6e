/** A variable set for one command, with a value whose end is plain to see. */
const ASSIGNMENT = String.raw`\w+=(?:'[^']*'|"[^"\\$\x60]*"|[^\s'"\\$\x60();&|]*)\s+`;
const PROGRAM = new RegExp(
  String.raw`^\s*(?:${ASSIGNMENT})*(?:& *)?(?:"([^"=]+)"|'([^'=]+)'|([^\s'"=;&|]+))(?:[\s;&|]|$)`,
);

/** A command line may hold a secret, so only its program's name is ever shown. Where that is unclear, nothing is. */
export function programOf(commandLine: string): string | undefined {
  const path = PROGRAM.exec(commandLine)?.slice(1).find(Boolean);
  const name = path?.split(/[\\/]/).at(-1);
  return name && !path!.includes('://') && /^[\p{L}\d._+-]+$/u.test(name) ? name : undefined;
}
