import type { ActionName } from '../../../src/protocol/actions';
import type { HostLink } from './link';

/** The usual limits of a double click. A `pointerdown` does not count clicks as a `click` does. */
export const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 4;

const buttonOf = ({ target }: Event): HTMLButtonElement | null => (target as Element).closest('button');
const isSoonAfter = (event: Event, earlier: Event): boolean =>
  event.timeStamp - earlier.timeStamp <= DOUBLE_CLICK_MS;

/**
 * Makes a double click on any button act once, whatever has taken the button's place by the second click.
 * A further click on a button with a `data-action` goes to the host as a repeat, which counts for Undo and its like.
 */
export function guardClicks(link: HostLink): void {
  let firstButton: HTMLButtonElement | null = null;
  /** The last release of a pointer, if it was on a button, and if it was a touch. */
  let release: PointerEvent | undefined;
  let touch: PointerEvent | undefined;

  const onClick = (event: MouseEvent): void => {
    const button = buttonOf(event);
    const isRepeat = event.detail > 1;
    if (!isRepeat) firstButton = button;
    if (!button) return;
    // A touch is clicked where it ended, on whatever is there once a popup under the finger has closed.
    const isStray = event.detail > 0 && touch && buttonOf(touch) !== button && isSoonAfter(event, touch);
    if (isRepeat || isStray) event.stopPropagation();
    if (isStray) return;
    const name = button.dataset.action as ActionName | undefined;
    if (button !== firstButton || !name) return;
    link.inTurn(() => link.isForThisGame(isRepeat) && isRepeat && link.sendRepeat(name));
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (!release || buttonOf(event) || !isSoonAfter(event, release)) return;
    if (Math.hypot(event.x - release.x, event.y - release.y) <= DOUBLE_CLICK_PX) event.stopPropagation();
  };
  const onPointerUp = (event: PointerEvent): void => {
    release = buttonOf(event) ? event : undefined;
    touch = event.pointerType === 'touch' ? event : undefined;
  };

  window.addEventListener('click', onClick, true);
  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('pointerup', onPointerUp, true);
}
