import { faceOf } from '../../src/engine/cards';
import type { Pile } from '../../src/engine/piles';
import { coachWords, describeChoices } from '../../src/text/coach';
import type { Scene } from './scene';

export interface Note {
  readonly icon: string;
  readonly text: string;
  /** The first is the pile whose card the note is about. */
  readonly piles: readonly Pile[];
}

const MAX_NOTES = 2;

/** What the coach says now: about the card in hand if there is one, else the most telling facts on the table. */
export function coachNotes(scene: Scene): Note[] {
  const { snapshot, board, hand, language } = scene;
  if (!snapshot.showsNotes || board.canFinish) return [];
  const words = coachWords[language];
  const { twoPlaces, transfers, links, closing, anchors } = board.checks;
  const notes: Note[] = [
    ...anchors.map((fact) => ({ icon: 'pinned', text: words.lastAnchor(fact), piles: [fact.fan] })),
    ...closing
      .filter(({ fan, card }) => fan === hand.held || card === hand.pointedAt)
      .map((fact) => ({ icon: 'lock', text: words.closes(fact), piles: [fact.fan] })),
    ...twoPlaces.map((fact) => ({
      icon: 'git-branch',
      text: describeChoices(fact, language),
      piles: [fact.fan],
    })),
    ...transfers.map((fact) => ({ icon: 'arrow-both', text: words.transfer(fact), piles: [fact.fan] })),
    ...links.map((fact) => ({ icon: 'link', text: words.link(fact), piles: [fact.from, fact.to] })),
  ];
  const relevant = notes.filter(({ piles }) => !hand.held || piles.includes(hand.held));
  return relevant
    .filter((note, i) => relevant.findIndex(({ icon }) => icon === note.icon) === i)
    .slice(0, MAX_NOTES);
}

export function previewText({ board, language }: Scene): string {
  const { rotation } = board.checks;
  const words = coachWords[language];
  if (!rotation) return words.noRotation;
  if (rotation.adrift.length > 0) return words.adrift(rotation.adrift);
  const needed = [...new Set(rotation.rising.filter((next) => next.needed).map(({ card }) => faceOf(card)))];
  return `${words.bringsUp(needed)} ${words.buries(rotation.buried.map(({ card }) => card))}`;
}
