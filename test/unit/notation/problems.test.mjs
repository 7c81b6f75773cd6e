import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { MAX_BYTES, MAX_MOVES, parseGame } from '../../../src/notation/read.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { describeProblem } from '../../../src/text/notation.ts';
import { ENDGAME, utf16, withSymbols } from './samples.mjs';

const DEAL = makePosition(dealPosition(1));
const edited = (from, to) => ENDGAME.replace(from, to);
const describeIn = (language, input) => describeProblem(parseGame(input).problem, language);

// The fault, the text, and how the message starts in English and, where its grammar varies, in Italian.
// prettier-ignore
const FAULTS = [
  ['nothing', ' \n', 'the text is empty', 'il testo è vuoto'],
  ['only prose', 'Hello there', 'no game was found', 'nessuna partita trovata'],
  ['only moves', 'moves: R', 'no game was found'],
  ['an image', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'this is not plain text', 'non è testo semplice'],
  ['rich text', '{\\rtf1\\ansi\ndeal: 5}', 'this is not plain text'],
  ['too much text', ' '.repeat(MAX_BYTES + 1), 'the text is larger than the limit of 1 MB', 'il testo supera il limite di 1 MB'],
  ['too many moves', `deal: 1\nmoves:${' R'.repeat(MAX_MOVES + 1)}`, 'line 2: there are more moves than the limit of 100,000', 'riga 2: le mosse superano il limite di 100.000'],
  ['a third copy', edited('4:', '4: 7C'), 'line 7: a third 7♣: the other two are on fan 1 and fan 3', 'riga 7: il 7♣ compare una terza volta: le altre due copie sono sul ventaglio 1 e sul ventaglio 3'],
  ['one card for another', edited('9C', '8C'), 'line 5: a third 8♣: the other two are on the down foundation and fan 1; the 9♣ is missing', "riga 5: l'8♣ compare una terza volta: le altre due copie sono sulla base decrescente e sul ventaglio 1; manca il 9♣"],
  ['a missing card', edited('QC ', ''), 'the Q♣ is missing', 'manca la Q♣'],
  ['two missing cards', edited('JC TC ', ''), '2 cards are missing: 10♣ and J♣', 'mancano 2 carte: 10♣ e J♣'],
  ['a card missing from a deal', DEAL.replace('2: 5C ', '2: '), 'line 5: fan 2 is shorter than the others; the 5♣ is missing', 'riga 5: il ventaglio 2 ha meno carte degli altri; manca il 5♣'],
  ['a layout cut short', `deal: 1\n${DEAL.split('\n15:')[0]}`, 'line 18: the layout stops here and may be cut short; 12 cards are missing: 4♣, 8♣, 5♦, 6♦, 9♦, 2♥ and 6 more', 'riga 18: la disposizione si ferma qui'],
  ['a cut within a character', Buffer.from(withSymbols(DEAL, '♣♦♥♠')).subarray(0, -1), 'line 19: "6" is not a card'],
  ['a cut within a label', ENDGAME.split('es: 1-UC')[0], 'line 20: "mov" needs a label'],
  ['a cut within a move', ENDGAME.slice(0, -3), 'line 20: "1-" is not a move'],
  ['moves elided', `${ENDGAME}[...]`, 'line 21: "..." needs a label'],
  ['a deal number elided', 'deal: 123...', 'line 1: a deal is a whole number'],
  ['a fan given twice', edited('4:', '2:'), 'line 7: fan 2 is given twice, first on line 5', 'riga 7: il ventaglio 2 compare due volte, la prima alla riga 5'],
  ['two lists of moves', `${ENDGAME}moves: R`, 'line 21: "moves:" is given twice, first on line 20', 'riga 21: «moves:» compare due volte'],
  ['two layouts', `${DEAL}\n\n${DEAL}\n\n${DEAL}`, 'line 21: a second game starts here', 'riga 21: qui comincia una seconda partita'],
  ['two deals', 'deal: 1\nmoves: R\ndeal: 2', 'line 3: a second game starts here'],
  ['fan 17', edited('16:', '17:'), 'line 19: "17" is not a fan', 'riga 19: «17» non è un ventaglio'],
  ['fans from 0', edited('1: 8C', '0: 8C'), 'line 4: "0" is not a fan'],
  ['a fan wrapped, or one without its label', edited('4C 5C', '4C\n5C'), 'line 7: "5C 6C 7C" needs a label', "riga 7: a «5C 6C 7C» manca un'etichetta"],
  ['a bad card', edited('TC', '1C'), 'line 5: "1C" is not a card', 'riga 5: «1C» non è una carta'],
  ['a bad card in a fan without a colon', edited('2: KC', '2 KX'), 'line 5: "KX" is not a card'],
  ['suits before ranks', edited('8C 7C', '♣8 ♣7'), 'line 4: "♣8" is not a card'],
  ['Italian suits', edited('6C KD KH KS', '6F KQ KC KP'), 'line 2: "6F" seems to use Italian suit letters', 'riga 2: «6F» sembra usare le iniziali italiane dei semi'],
  ['an Italian suit in a move', edited('1-UC', '1-UF'), 'line 20: "1-UF" seems to use Italian suit letters'],
  ['Italian ranks', edited('QC', 'D♣'), 'line 5: "D♣" seems to use Italian rank letters', 'riga 5: «D♣» sembra usare le iniziali italiane delle figure'],
  ['a suit twice', edited('KD', 'KH KD'), 'line 2: "up:" gives hearts twice', "riga 2: in «up:» c'è più di una carta di cuori"],
  ['a suit left out', edited(' AS', ''), 'line 3: "down:" gives no top card for spades', 'riga 3: in «down:» manca la carta di picche'],
  ['built foundations left out', edited(/up.*\n/, ''), 'the "up:" line is missing', 'manca la riga «up:»'],
  ['a layout without rotations', edited('rotations: 1\n', ''), 'the "rotations:" line is missing', 'manca la riga «rotations:»'],
  ['ten rotations', edited(': 1\n', ': 10\n'), 'line 1: rotations are a whole number from 0 to 9, not "10"', 'riga 1: dopo «rotations:» serve un numero intero da 0 a 9'],
  ['negative rotations', edited(': 1\n', ': -1\n'), 'line 1: rotations are a whole number'],
  ['rotations left blank', edited(': 1\n', ':\n'), 'line 1: rotations are a whole number'],
  ['deal 0', 'deal: 0', 'line 1: a deal is a whole number from 1 to 4,294,967,295, not "0"', 'riga 1: dopo «deal:» serve un numero intero da 1 a 4.294.967.295'],
  ['mistyped rotations', 'deal: 1\nrtoations: 1', 'line 2: "rtoations" is not a label', "riga 2: «rtoations» non è un'etichetta"],
  ['rotations in words', 'With 2 redeals\ndeal: 1', 'line 1: "With 2 redeals" may set the rotations'],
  ['mistyped moves', edited('moves', 'mvoes'), 'line 20: "mvoes" is not a label'],
  ['mistyped moves at the top', 'mvoes R\ndeal: 1', 'line 1: "mvoes R" needs a label'],
  ['mistyped moves after a code fence', '```\ndeal: 1\n```\nThen I played: R', 'line 4: "Then I played" is not a label'],
  ['moves in a heading or a comment', edited('moves', '# moves'), 'line 20: "# moves" is not a label'],
  ['moves without a label', edited('moves: ', ''), 'line 20: "1-UC 1-UC" needs a label'],
  ['a bad move', edited('1-UC', '17-UC'), 'line 20: "17-UC" is not a move', 'riga 20: «17-UC» non è una mossa'],
  ['a card for a pile', edited('1-UC', '7C-UC'), 'line 20: "7C-UC" is not a move'],
  ...['2-UX', 'RR', 'rotate', '2 to 3', '2/3', 'uc dc', 'then 2-UC'].map((text) => [
    `"${text}" under the moves`, ENDGAME + text, `line 21: "${text.split(' ')[0]}" is not a move`,
  ]),
  ...['1', '2-', '2UC', '2_UC', 'UCDC', '2-UC2-UC', 'UC-DC oops', 'UC-DC (a bad idea)', 'UC-DC DC-UC is where it all went wrong'].map((text) => [
    `"${text}" under the moves`, ENDGAME + text, 'line 21: "',
  ]),
  ['a note on a move within the list', `${ENDGAME}UC-DC frees the seven\nDC-UC`, 'line 21: "frees" is not a move'],
  ['a cut within a fan\'s label', ENDGAME.split('0:')[0], 'line 13: fan 1 is given twice'],
  ['a mistyped label in a chat', '[10:32] Anna: deal: 1\n[10:32] Anna: rtoations: 1', 'line 2: "rtoations" is not a label'],
  ['a bad move in a chat', 'Anna: deal: 1\nAnna: moves: E', 'line 2: "E" is not a move'],
  ['moves in a reply', `${ENDGAME}[10:33] Ugo: UC-DC`, 'line 21: "UC-DC" is not in the same message', 'riga 21: la riga «UC-DC» non è nello stesso messaggio'],
  ['suit symbols in UTF-16 without a BOM', utf16(withSymbols(ENDGAME, '♣♦♥♠')), 'line 2: the file seems to be UTF-16 with no byte order mark; save it as UTF-8'],
  ['an illegal move', `${ENDGAME}\r\nR\r2-1`, 'line 23: move 4 (2-1) is illegal: an emptied fan takes no cards', 'riga 23: la mossa 4 (2-1) non è valida: un ventaglio svuotato non accetta carte'],
];

describe('a text that is not a game', () => {
  for (const [fault, input, en, italian = ''] of FAULTS) {
    it(`gets the line and the cause for ${fault}`, () => {
      assert.equal(describeIn('en', input).slice(0, en.length), en);
      assert.equal(describeIn('it', input).slice(0, italian.length), italian);
    });
  }

  it('is quoted briefly, without control characters or the makings of a link', () => {
    const text = `[a\u001b\n\u202e](command:x)${'y'.repeat(500)}`;
    assert.match(
      describeProblem({ reason: 'notACard', text }, 'en'),
      /^"a\(command:x\)y{12}…" is not a card/,
    );
  });
});
