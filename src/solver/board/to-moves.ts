import { ACE, KING, SUITS, type Rank, type Suit } from '../../engine/cards';
import { ROTATE, makeMove, type Move } from '../../engine/moves';
import { FANS, downOf, upOf, type Foundation } from '../../engine/piles';
import { topRankOf, type Position } from '../../engine/position';
import {
  HOME,
  ROTATION,
  faceOfMove,
  rankOfFace,
  sourceOf,
  suitOfFace,
  targetOf,
  type PackedMove,
  type Path,
} from './packed';

const usesHome = (move: PackedMove): boolean => sourceOf(move) === HOME || targetOf(move) === HOME;
const rankOfMove = (move: PackedMove): Rank => rankOfFace(faceOfMove(move));

/** One suit's real foundations, which turn its packed moves to and from home into the engine's. */
class Foundations {
  private up: Rank;
  private down: Rank;
  private played = 0;

  constructor(
    position: Position,
    private readonly suit: Suit,
    private readonly moves: Path,
  ) {
    this.up = topRankOf(position, upOf(suit));
    this.down = topRankOf(position, downOf(suit));
  }

  /** The moves for the next move: any transfers that it needs, then the card's own. */
  next(): Move[] {
    const move = this.moves[this.played++]!;
    const rank = rankOfMove(move);
    const transfers = this.up + 1 === this.down ? this.slideTo(rank) : [];
    const own =
      targetOf(move) === HOME
        ? makeMove(FANS[sourceOf(move)]!, this.play(rank))
        : makeMove(this.take(rank), FANS[targetOf(move)]!);
    return [...transfers, own];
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
    const coming = this.moves[this.played];
    return coming !== undefined && rankOfMove(coming) > rank;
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
export function toMoves(position: Position, path: Path): Move[] {
  const suitOfMove = (move: PackedMove): number => suitOfFace(faceOfMove(move));
  const foundations = SUITS.map((suit, index) => {
    const moves = path.filter((move) => usesHome(move) && suitOfMove(move) === index);
    return new Foundations(position, suit, moves);
  });
  return path.flatMap((move) => {
    if (move === ROTATION) return ROTATE;
    if (usesHome(move)) return foundations[suitOfMove(move)]!.next();
    return makeMove(FANS[sourceOf(move)]!, FANS[targetOf(move)]!);
  });
}
