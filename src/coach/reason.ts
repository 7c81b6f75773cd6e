import { areNeighbours, areTwins, type Card } from '../engine/cards';
import { ROTATE, endsOf, type CardMove, type Move, type Step } from '../engine/moves';
import { FANS, PILES, isFan, isFoundation, type Foundation, type Pile } from '../engine/piles';
import { cardsHome, isWon, keyOf, topOf, type Position } from '../engine/position';
import { homesFor, playAll } from '../engine/rules';
import { isTransfer, playsBuried, routesHome } from '../engine/slide';
import { playsOf, type Play } from './plan';

/** What a step is for. Each is a fact about the table right after it, unless it says otherwise. */
export type Reason =
  | { readonly kind: 'wins' | 'prepares' }
  | { readonly kind: 'builds'; readonly count: number }
  /** The card can go to the foundation, and could not before: it was covered, or it was not needed. */
  | {
      readonly kind: 'uncovers' | 'letsFollow';
      readonly card: Card;
      readonly foundation: Foundation;
      readonly afterSlide: boolean;
    }
  /** The twin of the card that was taken back can go to a foundation. */
  | { readonly kind: 'forTwin'; readonly card: Card }
  /** The card has come to the top and can move. */
  | { readonly kind: 'frees'; readonly card: Card }
  /** The card has come to the top. */
  | { readonly kind: 'shows'; readonly card: Card }
  /** The card fits on a new top card: at once, or when it is free itself. */
  | { readonly kind: 'makesPlace' | 'makesPlaceForLater'; readonly card: Card; readonly onto: Card }
  /** Fewer cards lie on it, and `left` still do. */
  | { readonly kind: 'digs'; readonly card: Card; readonly left: number }
  /** A rotation would put just one card on it. */
  | { readonly kind: 'keepsNearTop'; readonly card: Card }
  | { readonly kind: 'bringsUp'; readonly cards: readonly Card[] };

/** Why a rotation covers cards that could go home: playing any of them is proved to lose, or no better win was found. */
export interface Burial {
  readonly kind: 'playingLoses' | 'noOtherWin';
  readonly cards: readonly Card[];
}

const MAX_CARDS_NAMED = 3;
/** How many moves ahead a step's purpose is looked for. */
const HORIZON = 40;

const pileOf = (position: Position, card: Card): Pile =>
  PILES.find((pile) => position.piles[pile].includes(card))!;
const isTop = (position: Position, card: Card): boolean => topOf(position, pileOf(position, card)) === card;

function cardsOn(position: Position, card: Card): number {
  const cards = position.piles[pileOf(position, card)];
  return cards.length - 1 - cards.indexOf(card);
}

/** The foundations that a double click or a drag takes this card to, from the top of a fan. */
function homesOf(position: Position, card: Card): Foundation[] {
  const fan = FANS.find((each) => topOf(position, each) === card);
  return (fan ? routesHome(position, fan) : []).map(({ to }) => to);
}

function reasonToRotate(before: Position, after: Position, later: readonly Play[]): Reason {
  const risen = FANS.flatMap((fan) => (before.piles[fan].length > 1 ? [topOf(after, fan)!] : []));
  const used = new Set(later.map(({ card }) => card!).filter((card) => risen.includes(card)));
  const cards = [...used].slice(0, MAX_CARDS_NAMED);
  return cards.length > 0 ? { kind: 'bringsUp', cards } : { kind: 'prepares' };
}

/** What the step has done for a later play that can be seen at once, if anything. */
function serviceTo({ card, to }: Required<Play>, before: Position, after: Position): Reason | undefined {
  if (isFoundation(to)) {
    if (homesOf(after, card).includes(to) && homesOf(before, card).length === 0)
      return {
        kind: isTop(before, card) ? 'letsFollow' : 'uncovers',
        card,
        foundation: to,
        afterSlide: !homesFor(after, card).includes(to),
      };
  } else {
    const onto = topOf(after, to);
    if (onto === undefined || !areNeighbours(card, onto)) return undefined;
    const wasOpen = isTop(before, card) && FANS.some((fan) => topOf(before, fan) === onto);
    if (onto !== topOf(before, to) && !wasOpen)
      return { kind: isTop(after, card) ? 'makesPlace' : 'makesPlaceForLater', card, onto };
    if (isTop(after, card) && !isTop(before, card)) return { kind: 'frees', card };
  }
  return undefined;
}

/** Why a line begins with this step, of one move or many. `rest` follows it, and works for the card `goal`. */
export function reasonFor(before: Position, step: Step, rest: readonly Move[], goal?: Card): Reason {
  const after = playAll(before, step);
  if (isWon(after)) return { kind: 'wins' };
  const plays = playsOf(after, rest.slice(0, HORIZON)).filter(({ move }) => !isTransfer(move));
  const rotation = plays.findIndex(({ move }) => move === ROTATE);
  const later = (rotation < 0 ? plays : plays.slice(0, rotation)) as Required<Play>[];
  if (step.includes(ROTATE)) return reasonToRotate(before, after, later);

  const changed = PILES.filter((pile) => topOf(before, pile) !== topOf(after, pile));
  const moved = playsOf(before, step).at(-1) as Required<Play>;
  // Only the first play to touch a pile finds it as the step left it.
  const next = later.filter((each) =>
    changed.some((pile) => each === later.find(({ from, to }) => from === pile || to === pile)),
  );
  const services = next.flatMap((each) =>
    each.card === moved.card ? [] : (serviceTo(each, before, after) ?? []),
  );
  const service = services.find(({ kind }) => kind !== 'makesPlaceForLater');
  if (
    service?.kind === 'letsFollow' &&
    isFan(moved.to) &&
    isFoundation(moved.from) &&
    areTwins(service.card, moved.card)
  )
    return { kind: 'forTwin', card: service.card };
  if (service) return service;
  const count = cardsHome(after) - cardsHome(before);
  if (count > 0) return { kind: 'builds', count };

  if (goal !== undefined && pileOf(before, goal) === pileOf(after, goal)) {
    const left = cardsOn(after, goal);
    if (left > 0 && left < cardsOn(before, goal)) return { kind: 'digs', card: goal, left };
  }
  const tops = changed.flatMap((pile) => topOf(after, pile) ?? []);
  const shown = next.find(({ card }) => tops.includes(card) && !isTop(before, card));
  if (shown) return { kind: 'shows', card: shown.card };
  if (services[0]) return services[0];
  const turning = tops.filter(
    (card) => isFan(pileOf(after, card)) && after.piles[pileOf(after, card)].length > 1,
  );
  const kept = rotation < 0 ? undefined : plays.slice(rotation).find(({ card }) => turning.includes(card!));
  return kept ? { kind: 'keepsNearTop', card: kept.card! } : { kind: 'prepares' };
}

/** What rotating now would bury, if anything. `lost` holds the keys of positions proved lost. */
export function burialAt(position: Position, lost: readonly string[]): Burial | undefined {
  const plays = playsBuried(position);
  if (plays.length === 0) return undefined;
  const cards = new Set(plays.map(({ step }) => topOf(position, endsOf(step.at(-1) as CardMove).from)!));
  const isProved = plays.every(({ step }) => lost.includes(keyOf(playAll(position, step))));
  return { kind: isProved ? 'playingLoses' : 'noOtherWin', cards: [...cards] };
}
