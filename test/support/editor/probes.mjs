// The workbench does not show its context keys. So a spare key is bound to `noop` under each clause that we
// want to know about, and the clause holds if the workbench takes that key.
import { readManifest } from '../../../scripts/lib/build.mjs';

const PROBES = {
  gameKeys: { code: 'F18', keyCode: 129, when: readManifest().contributes.keybindings[0].when },
  virtualWorkspace: { code: 'F19', keyCode: 130, when: 'virtualWorkspace' },
};

export const PROBE_BINDINGS = Object.values(PROBES).map(({ code, when }) => ({
  key: code.toLowerCase(),
  command: 'noop',
  when,
}));

export const probe = (page, name) =>
  page.evaluate(({ code, keyCode }) => {
    const event = new KeyboardEvent('keydown', { key: code, code, keyCode, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
    return event.defaultPrevented;
  }, PROBES[name]);
