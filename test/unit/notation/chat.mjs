// What chat and mail programs put round a message, written from memory of their formats.

// prettier-ignore
export const PREFIXES = [
  '[10:32, 25/12/2026] Player: ', '[25/12/26, 10:32:11] Anna Rossi: ', '\u200e[12/25/26, 9:05:11\u202fPM] R.: ',
  '25/12/2026, 10:32 - +39 333 123 4567: ', '25/12/26, 10.32 - Anna: ', '[25.12.2026 10:32] Player 1: ',
  '[10:32 AM]anna_7: ', '[10:32] ', '[10:32] <@anna> ', '10:32 < anna> ', '<anna> ', '2026-12-25 10:32:11\tanna | ',
  'Anna: ', '**Anna**: ', 'Anna (10:32): ', 'AR> ', '> > ',
];

// prettier-ignore
export const BEFORE = [
  'Anna Rossi, [25.12.2026 10:32]', 'R.  10:32 AM', 'anna — Today at 10:32', 'anna — Oggi alle 10:32',
  '[10:32] Rossi, Anna', 'On Fri, 25 Dec 2026 at 10:32, R. <r@example.org> wrote:',
  'Il giorno ven 25 dic 2026 alle ore 10:32 Anna ha scritto:',
  'From: R.\nSent: 25 December 2026 10:32\nTo: Ugo\nSubject: Re: deal 99\n', 'Da: Anna\nOggetto: partita 99\n',
  '---------- Forwarded message ---------', 'Ciao,\n\nguarda questa:', 'Subject: deal: 99',
];

// prettier-ignore
export const AFTER = [
  '\n\nR.', '\n\nCiao,\nR', '\nThanks,\nR.', '\n\nGrazie, R.', '\n-- \nR.', '\n\nR. Rossi', '\n\nAnna R.', '\n\nJC',
  ' (edited)', ' (modificato)', ' <This message was edited>', '\n(edited)', '\n2 replies', '\n3 risposte',
  '\n1 reply\nLast reply 2 days ago', '\n:+1:\n2', '\n👍\n3', '\n25 December 2026', '\n5 dic 2026, 10:32', '\n25/12',
  '\n1st May', '\n12/25/2026', '\n10:32', '\n10.32', '\n\n12 Main Street\nWashington, DC 20001',
  '\n\nVia Roma 12-14\n20121 Milano\nTel. 02-123', '\n\n4-6 High Road', '\n\nInviato da iPhone',
  '\n[10:33, 25/12/2026] Ugo: 2 more tries and I give up', '\n[10:33] Ugo: 2', '\nCiao R',
];

// prettier-ignore
export const REMARKS = [
  'Rotate now?', '7 of clubs is buried', 'ah', 'ahah', '5 pm?', 'I think 3-UC was a mistake', 'Game 2',
  'I had to rotate twice', 'you may rotate once', 'I used 2 rotations', '# no rotations', '# 3-UC loses',
  'Try 3-UC', '3-UC or 3-DC?', 'the 7C is under the KD', 'Tip: up: aces first', 'Level: 3', '50-50',
  'Puzzle 12 was easier', 'https://example.org/12-5?page=1', 'Ruota adesso?', 'ho ruotato due volte',
  'I stopped at 10:33', 'lunch at 12.30', 'Won in 4:07', 'torno alle 9:15',
];

/** What a game cannot be told from. */
// prettier-ignore
export const DOUBTFUL = [
  '\n\nHave fun\n\nR', '\nWarmly,\nR', '\n\n- R', '\n[10:33] Ugo: R', '\n<ugo> R R', '\nUgo  10:33\nR', '\nUgo: R',
  '\nugo — Today at 10:33\nR', '\nugo — Oggi alle 10:33\nR', '\nUgo, 25/12/2026 at 10:33\nR',
];
