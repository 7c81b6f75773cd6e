import type { Reason } from '../coach/reason';
import type { Card, Suit } from '../engine/cards';
import type { Foundation } from '../engine/piles';
import type { Answer } from '../engine/verdict';
import { english, italian, type Catalog, type Language } from './language';
import { al, il, names, the, thePile } from './names';

const en = {
  wins: 'wins the game',
  builds: 'brings one more card home',
  forTwin: 'makes way for its twin',
  beforeRotation: 'sets the fans up for the next rotation',
  prepares: 'prepares the moves that follow',
  uncovers: (card: Card, foundation: Foundation): string =>
    `uncovers ${the(card)} for ${thePile(foundation)}`,
  frees: (card: Card): string => `frees ${the(card)}`,
  makesPlace: (card: Card): string => `makes a place for ${the(card)}`,
  letsFollow: (card: Card): string => `lets ${the(card)} go to a foundation`,
  bringsUp: (cards: readonly Card[]): string => `brings up ${english.list(cards.map(the))}`,
  guess: {
    lost: 'This game can no longer be won. A guess, to get further:',
    unknown: 'No winning line was found, so this is only a guess:',
  },
  canWin: {
    winnable: 'Yes: this position can still be won.',
    lost: 'No: it is proved that no line from here wins.',
    unknown: 'Not known: the solver found no win, and could not rule one out.',
  },
  adrift: (suit: Suit): string =>
    `No: ${names.en.suit(suit)} must end on an ace or a king with no ${names.en.suit(suit)} beneath it, and that is no longer possible.`,
  stuck: 'No more progress is possible: no moves can bring another card home.',
  rewound: (moves: number): string =>
    `Back ${english.count(moves, 'move', 'moves')}, to the latest position proved winnable. Redo goes forward again.`,
  neverWinnable: 'This deal could not be won from the start.',
  noneProved: 'No position in this game could be proved winnable.',
  onlyInGame: 'The solver helps only in your own game.',
};

const it: typeof en = {
  wins: 'vince la partita',
  builds: 'porta a casa una carta in più',
  forTwin: 'fa strada alla carta gemella',
  beforeRotation: 'prepara i ventagli per la prossima rotazione',
  prepares: 'prepara le mosse successive',
  uncovers: (card, foundation) => `scopre ${il(card)} per la base ${names.it.direction(foundation)}`,
  frees: (card) => `libera ${il(card)}`,
  makesPlace: (card) => `fa posto ${al(card)}`,
  letsFollow: (card) => `permette ${al(card)} di andare su una base`,
  bringsUp: (cards) => `porta in cima ${italian.list(cards.map(il))}`,
  guess: {
    lost: 'La partita non si può più vincere. Un tentativo per andare avanti:',
    unknown: 'Nessuna linea vincente trovata, quindi è solo un tentativo:',
  },
  canWin: {
    winnable: 'Sì: da qui si può ancora vincere.',
    lost: 'No: è dimostrato che da qui nessuna linea vince.',
    unknown: 'Non si sa: il risolutore non ha trovato una vittoria, ma non può escluderla.',
  },
  adrift: (suit) =>
    `No: l'ultima carta di ${names.it.suit(suit)} deve essere un asso o un re senza altre carte di ${names.it.suit(suit)} sotto, e ormai è impossibile.`,
  stuck: 'Non si può più avanzare: nessuna serie di mosse porta altre carte sulle basi.',
  rewound: (moves) =>
    `Indietro di ${italian.count(moves, 'mossa', 'mosse')}, all'ultima posizione di sicuro vincente. Con Ripeti torni avanti.`,
  neverWinnable: "Questa partita non si poteva vincere fin dall'inizio.",
  noneProved: 'Per nessuna posizione di questa partita è stata trovata una vittoria.',
  onlyInGame: 'Il risolutore ti aiuta solo nella tua partita.',
};

export const adviceWords: Catalog<typeof en> = { en, it };

/** A lower-case phrase: "uncovers the 9♦ for the up foundation". */
export function describeReason(reason: Reason, language: Language): string {
  const words = adviceWords[language];
  if (reason.kind === 'uncovers') return words.uncovers(reason.card, reason.foundation);
  if (reason.kind === 'bringsUp') return words.bringsUp(reason.cards);
  return 'card' in reason ? words[reason.kind](reason.card) : words[reason.kind];
}

/** The answer to "Can I still win?", with the cause of a loss where a player could see it. */
export function describeAnswer(answer: Answer, language: Language): string {
  const words = adviceWords[language];
  return answer.verdict === 'lost' && answer.adrift
    ? words.adrift(answer.adrift)
    : words.canWin[answer.verdict];
}
