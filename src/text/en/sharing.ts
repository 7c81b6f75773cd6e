import { CARD_COUNT } from '../../engine/cards';
import { format } from './format';

export const sharing = {
  gameCopied: 'The game is on the clipboard, in the notation.',
  linkCopied: 'The link is on the clipboard. In another editor, paste it into Play Deal Number.',
  resultCopied: 'Your result is on the clipboard.',
  noResult: 'This position has no result to share. Copy the game instead.',
  noDealNumber: 'This layout has no deal number, so it has no link. Copy the game instead.',
  badLink:
    'This Crescent link names no deal. It should end like /deal/12345, with at most 9 rotations, or like /puzzle/123.',
  exportTitle: 'Export the Crescent game',
  importTitle: 'Import a Crescent game',
  exported: 'The game is exported.',
  saveTab: 'This browser has no file dialog, so the text is in a new tab. Save that tab to download it.',
  noDialog:
    'This browser has no file dialog. Drop the file on the editor, or paste its text into a new tab, and try again.',
  pickTab: 'Pick the tab that holds the file. To get one, drop the file on the editor.',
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
  allowed: (rotations: number): string => `${format.count(rotations, 'rotation', 'rotations')} allowed`,
  wonIn: (time: string): string => `won in ${time}`,
  home: (cards: number): string => `${cards}/${CARD_COUNT} home`,
  moves: (moves: number): string => format.count(moves, 'move', 'moves'),
  rotations: (used: number): string => format.count(used, 'rotation', 'rotations'),
  par: (rotations: number): string => `par ${rotations}`,
  practice: 'practice',
  helped: 'with solver help',
};
