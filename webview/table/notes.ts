import type { FanCard } from '../../src/coach/checks';
import { suitOf, type Suit } from '../../src/engine/cards';
import { FOUNDATIONS, isFoundation, suitOfFoundation, type Pile } from '../../src/engine/piles';
import type { IconName } from '../../src/protocol/icons';
import type { FadingNote } from '../../src/protocol/snapshot';
import { coachWords, describeChoices } from '../../src/text/coach';
import type { Scene } from './scene';

export interface Note {
  readonly icon: IconName;
  readonly text: string;
  /** The first is the pile whose card the note is about. */
  readonly piles: readonly Pile[];
}

/** The suit of the foundation that the player points at with an empty hand, while it has cards in the fans. */
export function suitPointedAt(scene: Scene): Suit | undefined {
  const { hand, board } = scene;
  const pile = FOUNDATIONS.find((each) => scene.topOf(each) === hand.pointedAt);
  if (!pile || hand.held || hand.previewing || scene.snapshot.highlight) return undefined;
  const suit = suitOfFoundation(pile);
  const isOpen = FOUNDATIONS.some(
    (each) => suitOfFoundation(each) === suit && board.piles[each].needs !== undefined,
  );
  return isOpen ? suit : undefined;
}

const describeAnchors = ({ board, language }: Scene, suit: Suit): string =>
  coachWords[language].anchorsOf(suit, board.anchors.filter((card) => suitOf(card) === suit).length);

/** The most important thing that the coach has to say: about the card in hand, if there is one. */
export function coachNote(scene: Scene): Note | undefined {
  const { snapshot, board, hand, language } = scene;
  const { quietNotes } = snapshot;
  if (!quietNotes || board.canFinish) return undefined;
  const suit = suitPointedAt(scene);
  if (suit) return { icon: 'pinned', text: describeAnchors(scene, suit), piles: [] };
  const words = coachWords[language];
  const { checks } = board;
  const said = <Kind extends FadingNote>(kind: Kind): (typeof checks)[Kind] =>
    quietNotes.includes(kind) ? [] : checks[kind];
  const isAtHand = ({ fan, card }: FanCard): boolean => fan === hand.held || card === hand.pointedAt;
  const isTempting = ({ fan }: FanCard): boolean =>
    board.piles[fan].targets.some(({ to }) => isFoundation(to));
  const anchorNote = (fact: FanCard): Note => ({
    icon: 'pinned',
    text: board.rotations === 0 ? words.lastAnchor(fact) : words.lastWayToAnchor(fact),
    piles: [fact.fan],
  });
  const notes: Note[] = [
    ...checks.anchors.filter(isAtHand).map(anchorNote),
    ...said('closing')
      .filter(isAtHand)
      .map((fact): Note => ({ icon: 'lock', text: words.closes(fact), piles: [fact.fan] })),
    ...checks.anchors.filter(isTempting).map(anchorNote),
    ...said('links').map((fact): Note => ({
      icon: 'link',
      text: words.link(fact),
      piles: [fact.fan, fact.to],
    })),
    ...said('transfers').map((fact): Note => ({
      icon: 'arrow-both',
      text: words.transfer(fact),
      piles: [fact.fan],
    })),
    ...said('choices').map((fact): Note => ({
      icon: 'git-branch',
      text: describeChoices(fact, language),
      piles: [fact.fan],
    })),
  ];
  return notes.find(({ piles }) => !hand.held || piles[0] === hand.held);
}
