import { posix } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** `vscode.Uri`. As there, its parts are held decoded. */
export class Uri {
  constructor({ scheme, authority = '', path = '', query = '', fragment = '' }) {
    Object.assign(this, { scheme, authority, path, query, fragment });
  }

  static from(parts) {
    return new Uri(parts);
  }

  static parse(text) {
    const [, ...parts] = /^([\w+.-]+):(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/.exec(text);
    const [scheme, authority, path, query, fragment] = parts.map((part) => decodeURIComponent(part ?? ''));
    return new Uri({ scheme, authority, path, query, fragment });
  }

  static file(path) {
    return Uri.parse(pathToFileURL(path).href);
  }

  static joinPath(base, ...segments) {
    return base.with({ path: posix.join(base.path, ...segments) });
  }

  get fsPath() {
    return fileURLToPath(this.with({ scheme: 'file' }).toString());
  }

  with(changes) {
    return new Uri({ ...this, ...changes });
  }

  toString() {
    const { scheme, authority, path, query, fragment } = this;
    const encoded = encodeURI(path).replace(/[?#]/g, encodeURIComponent);
    return `${scheme}://${authority}${encoded}${query && `?${query}`}${fragment && `#${fragment}`}`;
  }
}
