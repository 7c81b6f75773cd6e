import { ACE, KING, SUITS, type Rank, type Suit } from '../engine/cards';
import { ROTATE, makeMove, type Move } from '../engine/moves';
import { FANS, downOf, upOf, type Foundation } from '../engine/piles';
import { topRankOf, type Position } from '../engine/position';
import { rankOfFace, suitOfFace } from './faces';
import { HOME, TURN, faceOfHop, sourceOf, targetOf, type Hop, type Path } from './hops';

const usesHome = (hop: Hop): boolean => sourceOf(hop) === HOME || targetOf(hop) === HOME;
const rankOfHop = (hop: Hop): Rank => rankOfFace(faceOfHop(hop));

/** One suit's real foundations, which turn its hops to and from home into moves. */
class Foundations {
  private up: Rank;
  private down: Rank;
  private played = 0;

  constructor(
    position: Position,
    private readonly suit: Suit,
    private readonly hops: Path,
  ) {
    this.up = topRankOf(position, upOf(suit));
    this.down = topRankOf(position, downOf(suit));
  }

  /** The moves for the next hop: any transfers that it needs, then the card's own. */
  next(): Move[] {
    const hop = this.hops[this.played++]!;
    const rank = rankOfHop(hop);
    const transfers = this.up + 1 === this.down ? this.slideTo(rank) : [];
    const move =
      targetOf(hop) === HOME
        ? makeMove(FANS[sourceOf(hop)]!, this.play(rank))
        : makeMove(this.take(rank), FANS[targetOf(hop)]!);
    return [...transfers, move];
  }

  /** Slides the meeting point until a foundation shows this rank, and so the other one needs it. */
  private slideTo(rank: Rank): Move[] {
    const [from, to] = rank < this.up ? [upOf, downOf] : [downOf, upOf];
    const count = Math.max(0, this.up - rank, rank - this.down);
    const shift = rank < this.up ? -count : count;
    this.up += shift;
    this.down += shift;
    return new Array<Move>(count).fill(makeMove(from(this.suit), to(this.suit)));
  }

  /** Where either foundation will do, they are about to meet: best on the side of the suit's next card. */
  private prefersHighMeeting(rank: Rank): boolean {
    const coming = this.hops[this.played];
    return coming !== undefined && rankOfHop(coming) > rank;
  }

  private play(rank: Rank): Foundation {
    const isUp = rank === this.up + 1 && (rank !== this.down - 1 || this.prefersHighMeeting(rank));
    if (isUp) this.up++;
    else this.down--;
    return isUp ? upOf(this.suit) : downOf(this.suit);
  }

  private take(rank: Rank): Foundation {
    const upGives = rank === this.up && rank !== ACE;
    const downGives = rank === this.down && rank !== KING;
    const isUp = upGives && !(downGives && this.prefersHighMeeting(rank));
    if (isUp) this.up--;
    else this.down++;
    return isUp ? upOf(this.suit) : downOf(this.suit);
  }
}

/** A path as single moves, with the fewest transfers, each just before the card that needs it. */
export function spell(position: Position, path: Path): Move[] {
  const suitOfHop = (hop: Hop): number => suitOfFace(faceOfHop(hop));
  const foundations = SUITS.map((suit, index) => {
    const hops = path.filter((hop) => usesHome(hop) && suitOfHop(hop) === index);
    return new Foundations(position, suit, hops);
  });
  return path.flatMap((hop) => {
    if (hop === TURN) return ROTATE;
    if (usesHome(hop)) return foundations[suitOfHop(hop)]!.next();
    return makeMove(FANS[sourceOf(hop)]!, FANS[targetOf(hop)]!);
  });
}
