import { suitOf } from '../../engine/cards';
import type * as en from '../en';
import { il } from './grammar';
import { names } from './names';

export const ideas: typeof en.ideas = {
  names: {
    dig: 'Liberare una carta',
    makeRoom: 'Fare posto',
    split: 'Dividere una scala',
    twoPlaces: 'Due posti per una carta',
    link: 'Il legame re-asso',
    openFan: 'Il ventaglio da tenere aperto',
    rotation: 'Quando ruotare',
    slide: "Spostare il punto d'incontro",
    takeBack: 'Riprendere una carta',
    anchor: "L'àncora",
  },
  deeds: {
    takeBack: (card) => `Hai ripreso ${il(card)} dalla sua base`,
    slide: (card) => `Hai spostato il punto d'incontro di ${names.suit(suitOf(card))}`,
    split: (card) => `Hai mosso solo una parte della scala che aveva in cima ${il(card)}`,
    link: (card) => `Hai usato il legame re-asso per spostare ${il(card)}`,
    makeRoom: (card) => `Hai spostato ${il(card)} per fare posto a un'altra carta`,
    dig: (card) => `Hai tolto di mezzo ${il(card)}`,
  },
  avoided: {
    openFan: (card) =>
      `Non hai chiuso troppo presto il ventaglio con ${il(card)}: deve accogliere un'altra carta.`,
    rotation: (card) => `Hai visto che giocare ${il(card)} sulle basi prima di ruotare fa perdere.`,
    anchor: (card) =>
      `Hai fatto aspettare ${il(card)}: era l'ultima àncora su cui finire il seme di ${names.suit(suitOf(card))}.`,
  },
};
