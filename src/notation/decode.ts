import { MAX_BYTES, refuse } from './problem';

// Node and web workers both have these, but the core sees the types of neither.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

/** Bytes 0x80 to 0x9F of Windows-1252, which some Node versions decode as Latin-1. */
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

const fromWindows1252 = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');

/** By the BOM; failing that, by where the zero halves of ASCII characters lie. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  let balance = 0;
  for (let i = 0; i < bytes.length; i++) if (bytes[i] === 0) balance += i % 2 ? 1 : -1;
  if (Math.abs(balance) <= bytes.length / 8) return undefined;
  return balance > 0 ? 'utf-16le' : 'utf-16be';
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    // As a stream, so that a file cut in the middle of a character still counts.
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

function decode(bytes: Uint8Array): string {
  const encoding = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  return encoding ? new TextDecoder(encoding).decode(bytes) : fromWindows1252(bytes);
}

const isTooLarge = (input: string | Uint8Array): boolean =>
  input.length > MAX_BYTES || (typeof input === 'string' && isTooLarge(new TextEncoder().encode(input)));

export function textOf(input: string | Uint8Array): string {
  if (isTooLarge(input)) refuse({ reason: 'tooLarge' });
  const text = typeof input === 'string' ? input : decode(input);
  if (text.includes('\0') || text.startsWith('{\\rtf')) refuse({ reason: 'notText' });
  return text;
}
