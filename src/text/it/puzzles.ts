import type * as en from '../en';
import { dayOf } from '../formats';
import { format } from './format';
import { il } from './grammar';

const mosse = (count: number): string => format.count(count, 'mossa', 'mosse');

export const puzzles: typeof en.puzzles = {
  numbered: (number) => `Problema ${number}`,
  daily: (date) => `Problema del giorno, ${dayOf(date, 'it')}`,
  own: 'Da una tua partita',
  rated: (rating) => `Difficoltà ${rating}`,
  yourRating: (rating, change) =>
    `Il tuo punteggio: ${rating} (${change < 0 ? '−' : '+'}${Math.abs(change)})`,
  win: {
    task: (rotations) =>
      `Porta tutte le carte sulle basi, ${rotations === 0 ? 'senza rotazioni' : `con ${format.count(rotations, 'rotazione', 'rotazioni')} a disposizione`}.`,
    done: (deed = "Hai trovato l'ordine giusto") => `${deed}, e il resto è facile.`,
  },
  home: {
    task: (count) => `Porta una carta in più sulle basi in ${mosse(count)}, senza ruotare.`,
    left: (count) => `${count === 1 ? 'Resta' : 'Restano'} ${mosse(count)}.`,
    done: (deed, card) => `${deed}, e hai portato ${il(card)} sulla base.`,
    noWay: (count) =>
      `Così nessuna carta è abbastanza vicina: ${count === 1 ? "con l'ultima mossa" : `con le ${count} mosse rimaste`} non ne arriva un'altra sulle basi.`,
    usedUp: (count) => `Le ${mosse(count)} sono finite, e sulle basi non ci sono più carte di prima.`,
  },
  rotation: {
    task: 'Se ruoti ora perdi. Prepara la rotazione, poi ruota.',
    checking: 'Verifica della rotazione…',
    done: (deed = 'Hai giocato prima le carte giuste') => `${deed}, e si può ancora vincere.`,
    unsettled: 'Il risolutore non sa dire se così si vince, quindi vale.',
  },
  mistake: {
    task: 'Qui ti era sfuggita una vittoria. Trova una mossa migliore.',
    goOn: 'Continua, finché la mossa perdente non è più un pericolo.',
    done: (deed = "Hai scelto un'altra strada") => `${deed}, e questa volta la vittoria non è sfuggita.`,
  },
  streak: {
    title: (score, best) => `Problemi di fila: ${score} · Record ${best}`,
    over: (score, best) => `La serie è finita a ${score} · Record ${best}`,
    inARow: (score) => `${score} di fila`,
    skip: 'Salta (una volta sola)',
    again: 'Nuova serie',
    noHelp: 'In una serie non ci sono suggerimenti né analisi.',
    result: (score, best) => `🌙 Crescent, serie di problemi: ${score} di fila · record ${best}`,
  },
  noRotating: 'Questo problema va risolto senza ruotare.',
  noReview: "Nei problemi non c'è analisi: una mossa di sicuro perdente è segnalata subito.",
  solved: 'Risolto!',
  solvedBefore: 'Lo hai già risolto.',
  comesBack: 'Tornerà un altro giorno, da risolvere senza aiuti.',
  playOut: 'Gioca il resto',
  dismiss: 'Mai più',
  next: 'Prossimo',
  skip: 'Salta',
  askWhich: 'Che tipo di problema?',
  byNumber: 'Un problema per numero…',
  askNumber: 'Quale problema vuoi risolvere?',
  badNumber: (count) => `Il numero di un problema è un intero da 1 a ${format.number(count)}.`,
  badDate: 'Per il problema del giorno serve una data nella forma AAAAMMGG, non successiva a oggi.',
  result: {
    name: (number, rating) => `Crescent, problema ${number} (difficoltà ${rating})`,
    solved: 'risolto',
    unsolved: 'non ancora risolto',
    slips: (slips) => (slips === 0 ? 'nessun errore' : format.count(slips, 'errore', 'errori')),
  },
};
