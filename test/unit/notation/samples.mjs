/** The endgame of the rules' first worked example. Line 4 is fan 1, and line 20 the moves. */
export const ENDGAME = `rotations: 1
up: 6C KD KH KS
down: 8C AD AH AS
1: 8C 7C
2: KC QC JC TC 9C
3: AC 2C 3C 4C 5C 6C 7C
4:
5:
6:
7:
8:
9:
10:
11:
12:
13:
14:
15:
16:
moves: 1-UC 1-UC
`;

export const utf16 = (text) => Buffer.from(text, 'utf16le');

export const withSymbols = (text, [C, D, H, S]) =>
  text.replace(/\b([2-9ATJQK])([CDHS])\b/g, (_, rank, suit) => rank + { C, D, H, S }[suit]);
