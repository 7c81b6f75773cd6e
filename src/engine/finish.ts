import { ACE, KING, cardOf, faceOf, type Card } from './cards';
import { makeMove, type Move, type Step } from './moves';
import { FANS, FOUNDATIONS, PILES, buildsUp, suitOfFoundation } from './piles';
import { isWon, topOf, topRankOf, type Position } from './position';
import { homesFor, play } from './rules';

/** Keeps a contrived position from holding up the table; the player can still finish by hand. */
const MAX_DEAD_ENDS = 300;

/** Whether the fans would clear if one card could serve both foundations. If not, they cannot clear at all. */
function mightClear(position: Position): boolean {
  const fans = FANS.map((fan) => position.piles[fan].map(faceOf));
  const wanted = new Set<Card>();
  const seen = new Set<Card>();
  const reach = FOUNDATIONS.map((foundation) => ({ foundation, rank: topRankOf(position, foundation) }));
  for (let before = -1; before < wanted.size + seen.size;) {
    before = wanted.size + seen.size;
    for (const cards of fans) {
      while (wanted.has(cards.at(-1)!)) seen.add(cards.pop()!);
      if (cards.length > 0) seen.add(cards.at(-1)!);
    }
    for (const entry of reach) {
      const direction = buildsUp(entry.foundation) ? 1 : -1;
      for (let next = entry.rank + direction; next >= ACE && next <= KING; next += direction) {
        const card = cardOf(next, suitOfFoundation(entry.foundation));
        if (!seen.has(card)) break;
        wanted.add(card);
        entry.rank = next;
      }
    }
  }
  return fans.every((cards) => cards.length === 0);
}

/** The plays from fan to foundation that win from here, if nothing else is needed. */
export function finishOf(start: Position): Step | undefined {
  if (isWon(start)) return undefined;
  const deadEnds = new Set<string>();
  const from = (position: Position): Move[] | undefined => {
    if (isWon(position)) return [];
    const key = PILES.map((pile) => position.piles[pile].length).join();
    if (deadEnds.has(key) || deadEnds.size > MAX_DEAD_ENDS) return undefined;
    // Giving up on a wrong choice at once saves trying every order of the plays after it.
    for (const fan of mightClear(position) ? FANS : []) {
      const card = topOf(position, fan);
      for (const home of card === undefined ? [] : homesFor(position, card)) {
        const move = makeMove(fan, home);
        const rest = from(play(position, move));
        if (rest) return [move, ...rest];
      }
    }
    deadEnds.add(key);
    return undefined;
  };
  return from(start);
}
