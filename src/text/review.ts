import { english, italian, type Catalog } from './language';

const en = {
  noMoves: 'There are no moves to review yet.',
  won: (moves: number): string =>
    `Won in ${english.count(moves, 'move', 'moves')}: the win never slipped away.`,
  stillWinnable: 'The win has not slipped away: the last position can still be won.',
  neverWinnable: 'This deal could not be won from the start.',
  nothingProved: 'The solver could prove nothing about this game.',
  lostBy: (move: number): string => `The game was lost by move ${move}. Before that, nothing is proved.`,
  unsure: (move: number, better: string): string =>
    `After move ${move} this still won: ${better}. Where the win slipped away, if it did, is not known.`,
  rotation: 'the rotation',
  slipped: (move: number, made: string, better: string): string =>
    `The win slipped away at move ${move} (${made}). This would have kept it: ${better}.`,
};

const it: typeof en = {
  noMoves: 'Non ci sono ancora mosse da analizzare.',
  won: (moves) => `Vinta in ${italian.count(moves, 'mossa', 'mosse')}: la vittoria non è mai sfuggita.`,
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

export const reviewWords: Catalog<typeof en> = { en, it };
