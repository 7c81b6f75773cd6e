type Press = Pick<KeyboardEvent, 'key' | 'code' | 'keyCode' | 'shiftKey'>;

const OTHER_SCRIPT = /[^\p{ASCII}\p{Script=Latin}]/u;

/**
 * A key as `KeyboardEvent.key` names it, with letters in lower case, since Caps Lock changes nothing. A Latin
 * letter is itself wherever the layout puts it. On a layout of another script a key is its Latin letter.
 */
export function keyNameOf({ key, code, keyCode, shiftKey }: Press): string {
  if (/^\p{Script=Latin}$/u.test(key)) return key.toLowerCase();
  // Only the key code tells Hebrew's W, which types an apostrophe, from a Latin layout's punctuation.
  if (keyCode >= 65 && keyCode <= 90 && key !== '?') return String.fromCharCode(keyCode).toLowerCase();
  if (!OTHER_SCRIPT.test(key)) return key;
  if (code === 'Slash' && shiftKey) return '?';
  return /^Key(.)$/.exec(code)?.[1]!.toLowerCase() ?? key;
}
