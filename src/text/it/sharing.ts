import { CARD_COUNT } from '../../engine/cards';
import type * as en from '../en';
import { format } from './format';

export const sharing: typeof en.sharing = {
  gameCopied: 'La partita è negli appunti, in notazione.',
  linkCopied: 'Il link è negli appunti. In un altro editor basta incollarlo in «Gioca la partita numero».',
  resultCopied: 'Il tuo risultato è negli appunti.',
  noResult: 'Questa posizione non ha un risultato da condividere. Copia invece la partita.',
  noDealNumber: 'Questa disposizione non ha un numero, quindi non ha un link. Puoi copiare la partita.',
  badLink:
    'Questo link di Crescent non indica una partita. Deve finire come /deal/12345, con al massimo 9 rotazioni, o come /puzzle/123.',
  exportTitle: 'Esporta la partita di Crescent',
  importTitle: 'Importa una partita di Crescent',
  exported: 'Partita esportata.',
  saveTab:
    'Questo browser non ha una finestra per i file, quindi il testo è in una nuova scheda. Salvala per scaricarlo.',
  noDialog:
    "Questo browser non ha una finestra per i file. Trascina il file sull'editor, o incollane il testo in una nuova scheda, e riprova.",
  pickTab: "Scegli la scheda che contiene il file. Per aprirne una, trascina il file sull'editor.",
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
  allowed: (rotations) => format.count(rotations, 'rotazione consentita', 'rotazioni consentite'),
  wonIn: (time) => `vinta in ${time}`,
  home: (cards) => `${cards}/${CARD_COUNT} sulle basi`,
  moves: (moves) => format.count(moves, 'mossa', 'mosse'),
  rotations: (used) => format.count(used, 'rotazione', 'rotazioni'),
  par: (rotations) => `par ${rotations}`,
  practice: 'allenamento',
  helped: "con l'aiuto del risolutore",
};
