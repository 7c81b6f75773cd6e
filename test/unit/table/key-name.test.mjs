import assert from 'node:assert/strict';
import { keyNameOf } from '../../../webview/table/input/key-name.ts';

const PRESSES = [
  ['Caps Lock', 'F', 'KeyF', 70, 'f'],
  ['Russian', 'а', 'KeyF', 70, 'f'],
  ['Russian, with no key code', 'ц', 'KeyW', 0, 'w'],
  ['Russian', '?', 'Digit7', 55, '?', true],
  ['Greek', 'τ', 'KeyT', 84, 't'],
  ['Hebrew', "'", 'KeyW', 87, 'w'],
  ['Arabic', 'لا', 'KeyB', 66, 'b'],
  ['Arabic', '؟', 'Slash', 191, '?', true],
  ['Hindi', 'ि', 'KeyF', 0, 'f'],
  ['AZERTY', 'a', 'KeyQ', 65, 'a'],
  ['AZERTY', 'z', 'KeyW', 90, 'z'],
  ['AZERTY', '?', 'KeyM', 188, '?', true],
  ['Dvorak', 'u', 'KeyF', 85, 'u'],
  ['Dvorak', ',', 'KeyW', 188, ','],
  ['BÉPO', 'é', 'KeyW', 87, 'é'],
  ['any layout', 'ArrowLeft', 'ArrowLeft', 37, 'ArrowLeft'],
];

describe("a key's name", () => {
  for (const [layout, key, code, keyCode, name, shiftKey = false] of PRESSES) {
    it(`is ${name} for ${key} (${layout})`, () =>
      assert.equal(keyNameOf({ key, code, keyCode, shiftKey }), name));
  }
});
