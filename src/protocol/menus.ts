import type { Command } from './commands';
import type { IconName } from './icons';

type Group = readonly (readonly [command: Command, icon: IconName])[];

/** The table's menus. The first two are also the pickers of Choose a Game and Share or Import. */
export const MENUS = {
  deals: [
    [
      ['dailyDeal', 'calendar'],
      ['chooseDifficulty', 'dashboard'],
      ['playDeal', 'symbol-numeric'],
    ],
    [
      ['puzzle', 'target'],
      ['dailyPuzzle', 'calendar'],
      ['choosePuzzle', 'symbol-numeric'],
      ['streak', 'flame'],
      ['lesson', 'mortar-board'],
    ],
    [
      ['restart', 'debug-restart'],
      ['previousGame', 'arrow-left'],
    ],
  ],
  share: [
    [
      ['copyResult', 'copy'],
      ['copyLink', 'link'],
      ['copyGame', 'copy'],
      ['exportGame', 'export'],
    ],
    [
      ['importClipboard', 'clippy'],
      ['importFile', 'folder-opened'],
    ],
    [
      ['backUp', 'save'],
      ['restore', 'history'],
    ],
  ],
  more: [
    [
      ['toggleCoach', 'mortar-board'],
      ['toggleClock', 'watch'],
      ['previewRotation', 'sync'],
    ],
    [
      ['howToPlay', 'book'],
      ['showKeys', 'record-keys'],
      ['openSettings', 'gear'],
      ['toggle', 'close'],
    ],
    [
      ['statistics', 'graph'],
      ['resetStatistics', 'clear-all'],
    ],
  ],
} as const satisfies Record<string, readonly Group[]>;

/** The places for the table. */
export const LOCATIONS = ['editor', 'beside', 'panel'] as const;
export type Location = (typeof LOCATIONS)[number];

export const LOCATION_ICONS: Readonly<Record<Location, IconName>> = {
  editor: 'window',
  beside: 'split-horizontal',
  panel: 'layout-panel',
};

export type MenuName = keyof typeof MENUS;
type MenuItem = (typeof MENUS)[MenuName][number][number];

/** Gives the groups of a menu, without the commands that cannot act. */
export const groupsOf = (name: MenuName, idle: readonly Command[]): MenuItem[][] =>
  MENUS[name]
    .map((group: readonly MenuItem[]) => group.filter(([command]) => !idle.includes(command)))
    .filter((group) => group.length > 0);
