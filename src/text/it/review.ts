import type * as en from '../en';
import { format } from './format';

export const review: typeof en.review = {
  noMoves: 'Non ci sono ancora mosse da analizzare.',
  won: (moves) => `Vinta in ${format.count(moves, 'mossa', 'mosse')}: la vittoria non è mai sfuggita.`,
  stillWinnable: "La vittoria non è sfuggita: dall'ultima posizione si può ancora vincere.",
  neverWinnable: "Questa partita non si poteva vincere fin dall'inizio.",
  nothingProved: 'Il risolutore non ha potuto dimostrare nulla su questa partita.',
  lostBy: (move) => `Alla mossa ${move} la partita era già persa. Su quelle prima non c'è certezza.`,
  unsure: (move, better) =>
    `Dopo la mossa ${move} si vinceva ancora così: ${better}. Non si sa se e dove la vittoria sia sfuggita.`,
  rotation: 'la rotazione',
  slipped: (move, made, better) =>
    `La vittoria è sfuggita alla mossa ${move} (${made}). Si vinceva così: ${better}.`,
};
