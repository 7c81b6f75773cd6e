import type * as en from '../en';
import { format } from './format';

export const review: typeof en.review = {
  noMoves: 'Non ci sono ancora mosse da analizzare.',
  countsAsHelp:
    "L'analisi scopre se e dove è sfuggita la vittoria. Vale come aiuto: se poi vinci questa partita, non conta per i record.",
  goAhead: 'Analizzala',
  won: (moves) => `Vinta in ${format.count(moves, 'mossa', 'mosse')}: la vittoria non è mai sfuggita.`,
  saving: (move, rotations) =>
    `Si poteva risparmiare una rotazione: ${move === 0 ? "dall'inizio" : `dopo la mossa ${move}`} si vinceva ancora con ${format.count(rotations, 'rotazione', 'rotazioni')} in tutto.`,
  stillWinnable: "La vittoria non è sfuggita: dall'ultima posizione si può ancora vincere.",
  neverWinnable: "Questa partita non si poteva vincere fin dall'inizio.",
  nothingProved: 'Il risolutore non ha potuto dimostrare nulla su questa partita.',
  cancelled: "L'analisi è stata interrotta. La cronologia mostra quanto era già dimostrato.",
  lostBy: (move) => `Alla mossa ${move} la partita era già persa. Su quelle prima non c'è certezza.`,
  lostBetween: (first, last) => `La vittoria è sfuggita tra la mossa ${first} e la mossa ${last}.`,
  unsure: (move) =>
    `${move === 0 ? "All'inizio" : `Dopo la mossa ${move}`} si poteva vincere. Sul seguito il risolutore non ha certezze.`,
  rotation: 'la rotazione',
  slipped: (move, made) => `La vittoria è sfuggita alla mossa ${move} (${made}).`,
  tryAgain: 'Riprova',
  retry: {
    title: 'Riprova',
    task: 'Da qui si può vincere. Trova una strada migliore.',
    savingTask: (rotations) =>
      `Da qui si vince ${rotations === 0 ? 'senza altre rotazioni' : `con ${format.count(rotations, 'rotazione', 'rotazioni')}`}. Trova come.`,
    checking: 'Verifica della mossa…',
    winnable: 'Così si vince ancora. Continua: ogni mossa viene verificata.',
    unknown: 'Il risolutore non sa dire se così si vince ancora.',
    lost: (cause) => `Da qui non si vince più. ${cause}`,
    won: 'Così la partita è vinta.',
    playOn: 'Continua senza verifiche',
    answer: 'Mostra la risposta',
    back: "Torna all'analisi",
  },
};
