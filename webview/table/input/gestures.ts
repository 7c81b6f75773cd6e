import type { Pile } from '../../../src/engine/piles';
import { pileWords } from '../../../src/text/piles';
import { coachNote } from '../notes';
import type { Scene } from '../scene';

// What a click, a drag and a key have in common. Each runs in its turn on the host link.

export function pickUp(scene: Scene, pile: Pile): void {
  const { notice } = scene.snapshot;
  const isAdvice = notice?.tone === 'hint' || notice?.tone === 'guess';
  scene.update({
    held: pile,
    reading: undefined,
    previewing: false,
    dismissedNotice: isAdvice ? undefined : notice?.id,
  });
  const places = scene.board.piles[pile].targets.map(({ to }) => to);
  const note = coachNote(scene);
  const said = pileWords[scene.language].pickedUp(scene.topOf(pile)!, places);
  scene.announce(note ? `${said} ${note.text}` : said);
}

/** The host plays the move, or says why not. */
export function putDown(scene: Scene, from: Pile, to: Pile): void {
  // A dropped card stays under the pointer until the answer says where it belongs.
  scene.link.send({ name: 'move', argument: { from, to } }, () =>
    scene.update({ held: undefined, drag: undefined }),
  );
}

/** A click, Space or Enter on a pile. */
export function choosePile(scene: Scene, pile: Pile): void {
  const { held } = scene.hand;
  const { liftable } = scene.board.piles[pile];
  if (held === pile) cancel(scene);
  else if (held && (scene.canReach(held, pile) || !liftable)) putDown(scene, held, pile);
  else if (held) {
    // It may be a try at a move or a change of mind: say why it is no move, and take up the new card.
    scene.link.send({ name: 'move', argument: { from: held, to: pile } });
    pickUp(scene, pile);
  } else if (liftable) pickUp(scene, pile);
  else scene.link.send({ name: 'home', argument: { from: pile } });
}

/** A double click, a right click or F. */
export function sendHome(scene: Scene, from: Pile): void {
  const hasTwoPlaces = scene.board.checks.twoPlaces.some(({ fan }) => fan === from);
  scene.update({
    held: hasTwoPlaces ? from : undefined,
    popup: hasTwoPlaces ? { kind: 'chooser', from } : undefined,
  });
  if (!hasTwoPlaces) scene.link.send({ name: 'home', argument: { from } });
}

/** Escape. */
export function cancel(scene: Scene): void {
  const { held, popup, previewing } = scene.hand;
  if (held) scene.announce(pileWords[scene.language].putBack);
  scene.update({ held: undefined, drag: undefined, popup: undefined, previewing: false, reading: undefined });
  if (held || popup || previewing) return;
  const { searching, escape } = scene.snapshot;
  if (searching) scene.act({ name: 'cancelSearch' });
  else if (escape) scene.press({ action: escape });
}
