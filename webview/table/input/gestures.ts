import { isFan, isFoundation, type Pile } from '../../../src/engine/piles';
import type { Action } from '../../../src/protocol/actions';
import { pileWords } from '../../../src/text/piles';
import { coachNote } from '../notes';
import type { Scene } from '../scene';

// What a click, a drag and a key have in common. Each runs in its turn on the host link.

/** Shows a line in the bar, and says it to a screen reader. */
export function read(scene: Scene, text: string): void {
  scene.update({ reading: text, previewing: false });
  scene.announce(text);
}

/** Takes so many cards of the pile's run in hand. */
export function pickUp(scene: Scene, pile: Pile, count = 1): void {
  const { notice } = scene.snapshot;
  const isAdvice = notice?.tone === 'hint' || notice?.tone === 'guess';
  scene.update({
    held: pile,
    count,
    chains: false,
    reading: undefined,
    previewing: false,
    dismissedNotice: isAdvice ? undefined : notice?.id,
  });
  const places = scene.targetsOf(pile).map(({ to }) => to);
  const note = coachNote(scene);
  const said = pileWords[scene.language].pickedUp(scene.heldCards, places);
  if (places.length === 0) read(scene, said);
  else scene.announce(note ? `${said} ${note.text}` : said);
}

/** Picks up the top card, or has the host say why not. */
export function lift(scene: Scene, pile: Pile): void {
  if (scene.board.piles[pile].liftable) pickUp(scene, pile);
  else scene.link.send({ name: 'home', argument: { from: pile } });
}

/** The whole run, and then one card fewer each time. */
export function pickUpRun(scene: Scene, pile: Pile): void {
  const { run } = scene.board.piles[pile];
  const count = scene.heldCards.length;
  if (run < 2) read(scene, pileWords[scene.language].noRun);
  else pickUp(scene, pile, count > 1 ? count - 1 : run);
}

/** The host plays the move, or says why not. Either way the hand is empty after it. */
export function putDown(scene: Scene, from: Pile, to: Pile, chains = scene.hand.chains): void {
  const count = scene.heldCards.length;
  const action: Action =
    chains && isFoundation(to)
      ? { name: 'chain', argument: { from, to } }
      : { name: 'move', argument: count > 1 ? { from, to, count } : { from, to } };
  // A dropped card stays under the pointer until the answer says where it belongs.
  scene.link.send(action, () => scene.update({ held: undefined, drag: undefined }));
}

/** A click, Space or Enter on a pile. With Shift, a chain follows a card that is put down. */
export function choosePile(scene: Scene, pile: Pile, chains = false): void {
  const { held } = scene.hand;
  const [only, other] = scene.targetsOf(pile);
  const playsAtOnce = scene.snapshot.options.oneClickPlay && !chains && isFan(pile) && only && !other;
  if (held === pile) cancel(scene);
  else if (held) putDown(scene, held, pile, chains);
  else if (playsAtOnce) putDown(scene, pile, only.to, false);
  else lift(scene, pile);
}

/** A click on a card of a fan. A covered card of the run brings those above it, and any other stands for the top one. */
export function chooseCard(scene: Scene, pile: Pile, count: number, chains: boolean): void {
  const { held } = scene.hand;
  const wanted = count <= scene.board.piles[pile].run ? count : 1;
  const takesOthers = held ? held === pile && wanted !== scene.heldCards.length : wanted > 1;
  if (takesOthers) pickUp(scene, pile, wanted);
  else choosePile(scene, pile, chains);
}

/** A double click, a right click or F. With Shift, a chain follows the card. Only F takes along the run in hand. */
export function sendHome(scene: Scene, from: Pile, chains = false, count = 1): void {
  const hasTwoPlaces = scene.board.checks.twoPlaces.some(({ fan }) => fan === from);
  scene.update({
    held: hasTwoPlaces ? from : undefined,
    count,
    chains,
    popup: hasTwoPlaces ? { kind: 'chooser', from } : undefined,
  });
  if (hasTwoPlaces) return;
  scene.link.send(
    chains ? { name: 'chain', argument: { from } } : { name: 'home', argument: { from, count } },
  );
}

/** F. It plays the cards in hand, or else the top card of the pile with the cursor. */
export function sendHandHome(scene: Scene): void {
  const { held, cursor } = scene.hand;
  sendHome(scene, held ?? cursor, false, held && scene.heldCards.length);
}

/** D. It takes the chain on offer, unless the player has gone on to another card that can go home. */
export function sendChain(scene: Scene): void {
  const { held, cursor } = scene.hand;
  const { chain } = scene.snapshot;
  if (held && isFoundation(cursor) && scene.canReach(held, cursor)) return putDown(scene, held, cursor, true);
  const hasOwn =
    cursor !== chain?.from &&
    (isFoundation(cursor) || scene.targetsOf(cursor).some(({ to }) => isFoundation(to)));
  sendHome(scene, held ?? (chain && !hasOwn ? chain.to : cursor), true);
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
