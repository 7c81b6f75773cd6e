import { suitOf } from '../../engine/cards';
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
    slide: "Spostare il punto d'incontro",
    takeBack: 'Riprendere una carta',
    anchor: "L'àncora",
  },
  ideas: {
    twoPlaces: (card) =>
      `${capitalise(il(card))} poteva andare su una base o su un ventaglio, e con il ventaglio si poteva vincere.`,
    link: (card) =>
      `Un re e un asso di ${names.suit(suitOf(card))} dovevano incontrarsi su un ventaglio: senza quel legame non si vince.`,
    openFan: (card) => `Il ventaglio con ${il(card)} doveva restare aperto, per accogliere un'altra carta.`,
    rotation: (card) => `Ruotando subito si vince, ma giocando prima ${il(card)} sulle basi si perde.`,
    slide: (card) =>
      `Si poteva vincere spostando il punto d'incontro di ${names.suit(suitOf(card))} per muovere ${il(card)}.`,
    takeBack: (card) => `${capitalise(il(card))} doveva tornare da una base a un ventaglio.`,
    anchor: (card) =>
      `${capitalise(il(card))} doveva aspettare: era l'ultima àncora su cui finire il seme di ${names.suit(suitOf(card))}.`,
  },
  prepared: 'Bisognava preparare i ventagli alla rotazione: ruotando subito si perde.',
};
