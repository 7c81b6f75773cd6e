const FORMAT_VERSION = 1;
const VERSION = /^\{\s*"version":\s*(\d+)\s*[,}]/;
const SEALED = /^\{"version":1,"checksum":"([0-9a-f]{8})","data":(.*)\}\s*$/s;

/** 32-bit FNV-1a over UTF-16 code units. */
function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function seal(data: unknown): string {
  const json = JSON.stringify(data);
  return `{"version":${FORMAT_VERSION},"checksum":"${checksumOf(json)}","data":${json}}\n`;
}

export const isFromNewerVersion = (text: string): boolean => Number(VERSION.exec(text)?.[1]) > FORMAT_VERSION;

/** Throws unless the text is whole and unchanged. */
export function unseal(text: string): unknown {
  const [, checksum, json] = SEALED.exec(text) ?? [];
  if (json === undefined || checksum !== checksumOf(json)) throw new SyntaxError('The file is damaged.');
  return JSON.parse(json);
}
