import { suitOf, type Card } from '../../../src/engine/cards';
import { FANS, FOUNDATIONS, isFoundation, suitOfFoundation, type Pile } from '../../../src/engine/piles';
import type { KeyName } from '../../../src/text/keys';
import { pileWords } from '../../../src/text/piles';
import { pileBeside } from '../layout/layout';
import { describePreview } from '../../../src/text/coach';
import type { Scene } from '../scene';
import { cancel, choosePile, sendHome } from './gestures';

export const pileElement = (pile: Pile): HTMLElement | null =>
  document.querySelector(`[data-pile="${pile}"]`);

function moveCursor(scene: Scene, pile: Pile): void {
  scene.update({ cursor: pile, pointedAt: scene.topOf(pile) });
  pileElement(pile)?.focus();
}

const ARROWS: Readonly<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function nextPlace(scene: Scene): void {
  const { held, cursor } = scene.hand;
  if (!held) choosePile(scene, cursor);
  const places = scene.board.piles[held ?? cursor].targets.map(({ to }) => to);
  const next = places[(places.indexOf(cursor) + 1) % places.length];
  if (next) moveCursor(scene, next);
}

function read(scene: Scene, text: string): void {
  scene.update({ reading: text, previewing: false });
  scene.announce(text);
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
  {
    name: 'arrows',
    keys: Object.keys(ARROWS),
    run: (scene, key) => moveCursor(scene, pileBeside(scene.layout!, scene.hand.cursor, ...ARROWS[key]!)),
  },
  { name: 'choose', keys: [' ', 'Enter'], run: (scene) => choosePile(scene, scene.hand.cursor) },
  { name: 'nextPlace', keys: ['t'], run: nextPlace },
  { name: 'home', keys: ['f'], run: (scene) => sendHome(scene, scene.hand.held ?? scene.hand.cursor) },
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

function pageKeyFor(event: KeyboardEvent, key: string): PageKey | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && key !== '?')) return undefined;
  const found = PAGE_KEYS.find(({ keys }) => keys.includes(key));
  const target = event.target as Element;
  if (found?.name === 'choose' && target.closest('button')) return undefined;
  if (found?.name === 'arrows' && target.closest('input')) return undefined;
  return found;
}

export function onKeyDown(scene: Scene, event: KeyboardEvent): void {
  // Caps Lock changes nothing, as with key bindings.
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const pageKey = pageKeyFor(event, key);
  if (key === 'Tab' || (pageKey && key !== 'Escape')) scene.update({ steersByKeys: true });
  if (!pageKey) return /^[a-z]$/.test(key) ? scene.link.noteKey() : undefined;
  event.preventDefault();
  // VS Code forwards every key that reaches the window, handled or not.
  event.stopPropagation();
  scene.link.inTurn(() => pageKey.run(scene, key));
}
