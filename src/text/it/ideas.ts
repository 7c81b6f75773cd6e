import { ACE, rankOf, suitOf } from '../../engine/cards';
import type * as en from '../en';
import { capitalise } from '../formats';
import { il } from './grammar';
import { names } from './names';

export const ideas: typeof en.ideas = {
  names: {
    twoPlaces: 'Due posti per una carta',
    link: 'Il legame re-asso',
    openFan: 'Il ventaglio da tenere aperto',
    rotation: 'Quando ruotare',
    slide: 'Lo scorrimento',
    takeBack: 'Riprendere una carta',
    anchor: "L'àncora",
  },
  ideas: {
    twoPlaces: (card) =>
      `${capitalise(il(card))} poteva andare in più posti, e la base era quello sbagliato.`,
    link: (card) =>
      `${capitalise(il(card))} doveva andare su un ${rankOf(card) === ACE ? 're' : 'asso'}: senza quel legame non si vince.`,
    openFan: (card) => `Il ventaglio con ${il(card)} doveva restare aperto, per accogliere un'altra carta.`,
    rotation: (card) => `Si poteva ruotare subito: giocando invece ${il(card)} sulle basi si perde.`,
    slide: (card) =>
      `Il punto d'incontro di ${names.suit(suitOf(card))} doveva scorrere: senza un trasferimento non si vince.`,
    takeBack: (card) => `${capitalise(il(card))} doveva tornare da una base a un ventaglio.`,
    anchor: (card) =>
      `${capitalise(il(card))} doveva aspettare: era l'ultima àncora su cui finire il seme di ${names.suit(suitOf(card))}.`,
  },
  prepared: 'Bisognava preparare i ventagli alla rotazione: ruotando subito si perde.',
};
