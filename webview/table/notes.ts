import type { FanCard } from '../../src/coach/checks';
import { isFoundation, type Pile } from '../../src/engine/piles';
import type { IconName } from '../../src/protocol/icons';
import { coachWords, describeChoices } from '../../src/text/coach';
import type { Scene } from './scene';

export interface Note {
  readonly icon: IconName;
  readonly text: string;
  /** The first is the pile whose card the note is about. */
  readonly piles: readonly Pile[];
}

/** The most important thing that the coach has to say: about the card in hand, if there is one. */
export function coachNote({ snapshot, board, hand, language }: Scene): Note | undefined {
  if (!snapshot.showsNotes || board.canFinish) return undefined;
  const words = coachWords[language];
  const { twoPlaces, transfers, links, closing, anchors } = board.checks;
  const isAtHand = ({ fan, card }: FanCard): boolean => fan === hand.held || card === hand.pointedAt;
  const isTempting = ({ fan }: FanCard): boolean =>
    board.piles[fan].targets.some(({ to }) => isFoundation(to));
  const anchorNote = (fact: FanCard): Note => ({
    icon: 'pinned',
    text: board.rotations === 0 ? words.lastAnchor(fact) : words.lastWayToAnchor(fact),
    piles: [fact.fan],
  });
  const notes: Note[] = [
    ...anchors.filter(isAtHand).map(anchorNote),
    ...closing
      .filter(isAtHand)
      .map((fact): Note => ({ icon: 'lock', text: words.closes(fact), piles: [fact.fan] })),
    ...anchors.filter(isTempting).map(anchorNote),
    ...links.map((fact): Note => ({ icon: 'link', text: words.link(fact), piles: [fact.fan, fact.to] })),
    ...transfers.map((fact): Note => ({ icon: 'arrow-both', text: words.transfer(fact), piles: [fact.fan] })),
    ...twoPlaces
      .filter(({ choices: [up, down] }) => up!.follows.length !== down!.follows.length)
      .map((fact): Note => ({
        icon: 'git-branch',
        text: describeChoices(fact, language),
        piles: [fact.fan],
      })),
  ];
  return notes.find(({ piles }) => !hand.held || piles[0] === hand.held);
}
