import type { Choice, FanCard, Link, TwoPlaces, UsefulTransfer } from '../coach/checks';
import { suitOf, type Card, type Suit } from '../engine/cards';
import { capitalise, english, italian, sentence, type Catalog, type Language } from './language';
import { al, il, names, shortCard, sul, sulPile, the, thePile } from './names';

/** A long run of followers would not fit the line, and its start is what matters. */
const MAX_FOLLOWERS = 3;

const en = {
  noRotation: 'No rotations are left.',
  bringsUp: (needed: readonly Card[]): string =>
    needed.length
      ? `Rotating brings up ${english.count(needed.length, 'needed card', 'needed cards')}: ${english.list(needed.map(shortCard))}.`
      : 'Rotating brings up no card that a foundation needs now.',
  buries: (cards: readonly Card[]): string =>
    cards.length
      ? `It buries ${english.count(cards.length, 'play', 'plays')}: ${english.list(cards.map(shortCard))}.`
      : 'It buries no play.',
  adrift: (suits: readonly Suit[]): string =>
    `Rotating now loses: ${english.list(suits.map(names.en.suit))} would have no anchor, an ace or a king with none of its suit beneath it.`,
  lastAnchor: ({ card }: FanCard): string =>
    `Leave ${the(card)} for last: ${names.en.suit(suitOf(card))} have no other ace or king to end on.`,
  chooseFoundation: 'Choose a foundation',
  up: 'Up foundation',
  down: 'Down foundation',
  follows: (cards: readonly Card[]): string => `lets ${english.list(cards.map(the))} follow`,
  doesNotFollow: (card: Card): string => `does not let ${the(card)} follow`,
  nothingFollows: 'lets nothing follow at once',
  twoPlaces: (card: Card, up: string, down: string): string =>
    `${capitalise(the(card))} has two places: up ${up}; down ${down}.`,
  eitherPlace: (card: Card): string =>
    `Both foundations take ${the(card)}. Nothing follows at once on either.`,
  link: ({ card, from, onto, to }: Link): string =>
    `King-ace link: ${the(card)} from ${thePile(from)} can go on ${the(onto)} in ${thePile(to)}.`,
  closes: ({ fan, card }: FanCard): string =>
    `Moving ${the(card)} closes fan ${fan} for good: an emptied fan takes no cards.`,
  transfer: ({ fan, card, to, transfers }: UsefulTransfer): string =>
    `${capitalise(the(card))} in fan ${fan} fits ${thePile(to)} after ${english.count(transfers, 'transfer', 'transfers')}. Drop it there, and the pair slides.`,
};

const it: typeof en = {
  noRotation: 'Non restano rotazioni.',
  bringsUp: (needed) =>
    needed.length
      ? `La rotazione porta in cima ${italian.count(needed.length, 'carta utile', 'carte utili')}: ${italian.list(needed.map(shortCard))}.`
      : 'La rotazione non porta in cima carte che ora servono alle basi.',
  buries: (cards) =>
    cards.length
      ? `Copre ${italian.count(cards.length, 'carta giocabile', 'carte giocabili')}: ${italian.list(cards.map(shortCard))}.`
      : 'Non copre carte giocabili.',
  adrift: (suits) =>
    `Se ruoti ora perdi: a ${italian.list(suits.map(names.it.suit))} non resta un asso o un re senza carte dello stesso seme sotto, con cui chiudere.`,
  lastAnchor: ({ card }) =>
    `Muovi ${il(card)} solo alla fine: a ${names.it.suit(suitOf(card))} non c'è un altro asso o re con cui chiudere.`,
  chooseFoundation: 'Scegli una base',
  up: 'Base crescente',
  down: 'Base decrescente',
  follows: (cards) => `permette ${italian.list(cards.map(al))} di seguire`,
  doesNotFollow: (card) => `non permette ${al(card)} di seguire`,
  nothingFollows: 'non fa seguire nulla subito',
  twoPlaces: (card, up, down) => `Due basi per ${il(card)}: la crescente ${up}; la decrescente ${down}.`,
  eitherPlace: (card) => `Entrambe le basi accettano ${il(card)}. Su nessuna delle due segue subito altro.`,
  link: ({ card, from, onto, to }) =>
    `Legame re-asso: ${il(card)} (${names.it.pile(from)}) può andare ${sul(onto)} del ${names.it.pile(to)}.`,
  closes: ({ fan, card }) =>
    `Se muovi ${il(card)} chiudi per sempre il ventaglio ${fan}: una volta svuotato non accetta carte.`,
  transfer: ({ fan, card, to, transfers }) =>
    `${capitalise(il(card))} del ventaglio ${fan} va ${sulPile(to)} con ${italian.count(transfers, 'trasferimento', 'trasferimenti')}. Posa lì la carta: le basi scorrono da sé.`,
};

export const coachWords: Catalog<typeof en> = { en, it };

function outcome({ choices }: TwoPlaces, { follows }: Choice, language: Language): string {
  const words = coachWords[language];
  if (follows.length > 0) return words.follows(follows.slice(0, MAX_FOLLOWERS));
  const [missed] = choices.flatMap((other) => other.follows);
  return missed === undefined ? words.nothingFollows : words.doesNotFollow(missed);
}

/** "Lets the 8♣ follow." */
export const describeOutcome = (fact: TwoPlaces, choice: Choice, language: Language): string =>
  sentence(outcome(fact, choice, language));

export function describeChoices(fact: TwoPlaces, language: Language): string {
  if (fact.choices.every(({ follows }) => follows.length === 0))
    return coachWords[language].eitherPlace(fact.card);
  const [up, down] = fact.choices.map((choice) => outcome(fact, choice, language));
  return coachWords[language].twoPlaces(fact.card, up!, down!);
}
