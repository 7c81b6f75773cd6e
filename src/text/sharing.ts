import { CARD_COUNT } from '../engine/cards';
import { rotationsUsed } from '../engine/game';
import { cardsHome, isWon } from '../engine/position';
import type { GameRecord } from '../store/record';
import { formatClock } from './clock';
import { english, italian, type Catalog, type Language } from './language';

const en = {
  gameCopied: 'The game is on the clipboard, in the notation.',
  linkCopied: 'A link to this deal is on the clipboard.',
  resultCopied: 'Your result is on the clipboard.',
  noDealNumber: 'This layout has no deal number, so it has no link. Copy the game instead.',
  badLink: 'This Crescent link names no deal. It should end like /deal/12345, with at most 9 rotations.',
  exportTitle: 'Export the Crescent game',
  importTitle: 'Import a Crescent game',
  exported: 'The game is exported.',
  cannotWrite: (cause: string): string => `The game was not exported: ${cause}.`,
  notImported: (cause: string): string => `The game was not imported: ${cause}.`,
  cause: (code: string): string =>
    ({
      FileNotFound: 'there is no such file',
      FileIsADirectory: 'that is a folder',
      NoPermissions: 'permission was denied',
    })[code] ?? 'the disk refused',
  daily: (date: string): string => `Crescent daily ${date}`,
  deal: (deal: number): string => `Crescent deal ${deal}`,
  wonIn: (time: string): string => `won in ${time}`,
  home: (cards: number): string => `${cards}/${CARD_COUNT} home`,
  moves: (moves: number): string => english.count(moves, 'move', 'moves'),
  rotations: (used: number): string => english.count(used, 'rotation', 'rotations'),
  helped: 'with solver help',
};

const it: typeof en = {
  gameCopied: 'La partita è negli appunti, in notazione.',
  linkCopied: 'Il link a questa partita è negli appunti.',
  resultCopied: 'Il tuo risultato è negli appunti.',
  noDealNumber: 'Questa disposizione non ha un numero, quindi non ha un link. Puoi copiare la partita.',
  badLink:
    'Questo link di Crescent non indica una partita. Deve finire come /deal/12345, con al massimo 9 rotazioni.',
  exportTitle: 'Esporta la partita di Crescent',
  importTitle: 'Importa una partita di Crescent',
  exported: 'Partita esportata.',
  cannotWrite: (cause) => `Partita non esportata: ${cause}.`,
  notImported: (cause) => `Partita non importata: ${cause}.`,
  cause: (code) =>
    ({
      FileNotFound: 'il file non esiste',
      FileIsADirectory: 'è una cartella',
      NoPermissions: 'permesso negato',
    })[code] ?? "il disco ha rifiutato l'operazione",
  daily: (date) => `Crescent del giorno ${date}`,
  deal: (deal) => `Crescent, partita ${deal}`,
  wonIn: (time) => `vinta in ${time}`,
  home: (cards) => `${cards}/${CARD_COUNT} sulle basi`,
  moves: (moves) => italian.count(moves, 'mossa', 'mosse'),
  rotations: (used) => italian.count(used, 'rotazione', 'rotazioni'),
  helped: "con l'aiuto del risolutore",
};

export const sharingWords: Catalog<typeof en> = { en, it };

/** "🌙 Crescent daily 2026-03-14: won in 4:07 · 142 moves · 2 rotations (par 1)". It gives no move away. */
export function resultLine(
  { game, origin, rating, elapsedMs, helped }: GameRecord,
  language: Language,
): string {
  const words = sharingWords[language];
  const date = String(game.deal).replace(/(\d\d)(\d\d)$/, '-$1-$2');
  const name =
    game.deal === undefined ? 'Crescent' : origin === 'daily' ? words.daily(date) : words.deal(game.deal);
  const facts = [
    isWon(game.position) ? words.wonIn(formatClock(elapsedMs)) : words.home(cardsHome(game.position)),
    words.moves(game.moveCount),
    words.rotations(rotationsUsed(game)) + (rating.par === undefined ? '' : ` (par ${rating.par})`),
    ...(helped ? [words.helped] : []),
  ];
  return `🌙 ${name}: ${facts.join(' · ')}`;
}
