import { suitOf, type Card } from '../../../src/engine/cards';
import { FANS, FOUNDATIONS, isFoundation, suitOfFoundation, type Pile } from '../../../src/engine/piles';
import type { KeyName } from '../../../src/text/keys';
import { pileWords } from '../../../src/text/piles';
import { moveFocus } from '../../shared/focus';
import { pileBeside } from '../layout/layout';
import { describePreview } from '../../../src/text/coach';
import type { Scene } from '../scene';
import { cancel, choosePile, lift, pickUpRun, read, sendChain, sendHandHome } from './gestures';
import { keyNameOf } from './key-name';

export const pileElement = (pile: Pile): HTMLElement | null =>
  document.querySelector(`[data-pile="${pile}"]`);

function moveCursor(scene: Scene, pile: Pile): void {
  scene.update({ cursor: pile, pointedAt: scene.topOf(pile) });
  moveFocus(pileElement(pile));
}

const ARROWS: Readonly<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An arrow goes among a popup's buttons, or else from pile to pile. */
function steer(scene: Scene, key: string): void {
  const [across, down] = ARROWS[key]!;
  if (!scene.hand.popup) return moveCursor(scene, pileBeside(scene.layout!, scene.hand.cursor, across, down));
  const buttons = [...document.querySelectorAll<HTMLElement>('.popup[role="menu"] button')];
  const from = buttons.indexOf(document.activeElement as HTMLElement);
  moveFocus(buttons.at((from + across + down) % buttons.length));
}

/** Space and Enter press the button that has the focus, or else act on the pile. */
function choose(scene: Scene): void {
  const button = document.activeElement?.closest('button');
  if (button) button.click();
  else if (!scene.isCovered) choosePile(scene, scene.hand.cursor);
}

function nextPlace(scene: Scene): void {
  const { held, cursor } = scene.hand;
  if (!held) lift(scene, cursor);
  const places = scene.targetsOf(held ?? cursor).map(({ to }) => to);
  const next = places[(places.indexOf(cursor) + 1) % places.length];
  if (next) moveCursor(scene, next);
}

function openRuler(scene: Scene): void {
  const { cursor } = scene.hand;
  const top = scene.topOf(cursor);
  const suit = isFoundation(cursor) ? suitOfFoundation(cursor) : top === undefined ? undefined : suitOf(top);
  if (suit && scene.board.meetings[suit]) scene.update({ popup: { kind: 'ruler', suit } });
  else read(scene, pileWords[scene.language].noMeeting);
}

export function toggleKeys(scene: Scene): void {
  scene.update({ popup: scene.hand.popup?.kind === 'keys' ? undefined : { kind: 'keys' } });
}

export function setPreview(scene: Scene, previewing: boolean): void {
  scene.update({ previewing });
  if (previewing) scene.announce(describePreview(scene.board.checks.rotation, scene.language));
}

interface PageKey {
  readonly name: KeyName;
  /** Values of `KeyboardEvent.key`. */
  readonly keys: readonly string[];
  readonly run: (scene: Scene, key: string) => void;
}

/** The keys that act on the hand, for dispatch and for help. Those that act on the game are key bindings. */
export const PAGE_KEYS: readonly PageKey[] = [
  { name: 'arrows', keys: Object.keys(ARROWS), run: steer },
  { name: 'choose', keys: [' ', 'Enter'], run: choose },
  { name: 'nextPlace', keys: ['t'], run: nextPlace },
  { name: 'home', keys: ['f'], run: sendHandHome },
  { name: 'chain', keys: ['d'], run: sendChain },
  { name: 'run', keys: ['e'], run: (scene) => pickUpRun(scene, scene.hand.held ?? scene.hand.cursor) },
  { name: 'slide', keys: ['s'], run: openRuler },
  { name: 'cancel', keys: ['Escape'], run: cancel },
  {
    name: 'readPile',
    keys: ['i'],
    run: (scene) =>
      read(
        scene,
        pileWords[scene.language].contents(scene.hand.cursor, scene.board.piles[scene.hand.cursor].cards),
      ),
  },
  {
    name: 'readNeeded',
    keys: ['w'],
    run: (scene) =>
      read(
        scene,
        pileWords[scene.language].needed(FOUNDATIONS.flatMap((pile) => scene.board.piles[pile].needs ?? [])),
      ),
  },
  {
    name: 'readTops',
    keys: ['a'],
    run: (scene) => read(scene, pileWords[scene.language].tops(ends(scene, -1))),
  },
  {
    name: 'readBottoms',
    keys: ['b'],
    run: (scene) => read(scene, pileWords[scene.language].bottoms(ends(scene, 0))),
  },
  { name: 'keys', keys: ['?'], run: toggleKeys },
];

const ends = (scene: Scene, index: 0 | -1): [Pile, Card][] =>
  FANS.flatMap((fan): [Pile, Card][] => {
    const card = scene.board.piles[fan].cards.at(index);
    return card === undefined ? [] : [[fan, card]];
  });

/** The keys that work a menu or a dialog. The others do nothing behind one. */
const POPUP_KEYS: readonly KeyName[] = ['arrows', 'choose', 'cancel', 'keys'];
/** These move no card, and have no binding: one for Escape would hide its chord, and ? has no fixed key. */
const UNBOUND_KEYS: readonly KeyName[] = ['cancel', 'keys'];
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];

function pageKeyFor(event: KeyboardEvent, key: string): PageKey | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && key !== '?')) return undefined;
  const found = PAGE_KEYS.find(({ keys }) => keys.includes(key));
  return found?.name === 'arrows' && (event.target as Element).closest('input') ? undefined : found;
}

/** The last key had a modifier, so it may have begun one of the editor's chords. */
let mayBeInChord = false;

export function onKeyDown(scene: Scene, event: KeyboardEvent): void {
  const key = keyNameOf(event);
  if (MODIFIERS.includes(key)) return;
  const pageKey = pageKeyFor(event, key);
  const passOn = (ifOurs?: () => void): void =>
    scene.link.noteKey(event.repeat, () => scene.isCovered, ifOurs);
  const followsModifier = mayBeInChord;
  mayBeInChord = event.ctrlKey || event.metaKey || event.altKey;
  if (key === 'Tab' || (pageKey && key !== 'Escape')) {
    scene.releasedAt = undefined;
    scene.update({ steersByKeys: true });
  }
  if (!pageKey) return passOn();
  const isArrow = pageKey.name === 'arrows';
  // The arrows scroll a dialog.
  if (!isArrow || !(event.target as Element).closest('[role="dialog"]')) event.preventDefault();
  if (event.repeat && !isArrow) return event.stopPropagation();
  const run = (): void => {
    // What a key means depends on the popup and the focus that the keys before it have left.
    scene.drawNow();
    if (!scene.isCovered || POPUP_KEYS.includes(pageKey.name)) pageKey.run(scene, key);
  };
  // Only VS Code knows whether this key ends a chord. If it does not, our binding for it hands it back.
  if (followsModifier && !UNBOUND_KEYS.includes(pageKey.name)) return passOn(run);
  scene.link.inTurn(run);
  // VS Code gets every key that reaches the window, handled or not. Escape begins a chord of its own.
  if (followsModifier || key === 'Escape') passOn();
  else event.stopPropagation();
}

/** A browser may click a button when Space comes up, though it was pressed when Space went down. */
export function onKeyUp(event: KeyboardEvent): void {
  if (event.key === ' ') event.preventDefault();
}
