// Puzzles of the kind `home`: get one more card home in so many gestures, without rotating.
import { ideaOf } from '../../../src/coach/idea.ts';
import { playGestures, stepsOf } from '../../../src/engine/gestures.ts';
import { ROTATE } from '../../../src/engine/moves.ts';
import { cardsHome, cardsLeft } from '../../../src/engine/position.ts';
import { shuffled } from '../../../src/engine/random.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { findingWaysHome } from '../../../src/solver/jobs/ways-home.ts';
import { Meter, WORK_PER_MS, resultOf } from '../../../src/solver/search.ts';
import { isPlay, isWinnable, positionsOfGame } from './games.mjs';
import { ratingOf, resistanceOf } from './rating.mjs';

const MAX_WAYS = 3;
const MIN_CARDS = 30;
/** The editor makes the same search after each move, so it has to be quick. */
const MAX_WORK = 150 * WORK_PER_MS;
/** The most of the list that each length of way, and any one theme, may take. */
const LENGTH_SHARES = { 2: 0.05, 3: 0.22, 4: 0.33, 5: 0.28, 6: 0.16, 7: 0.08 };
const THEME_SHARE = 0.3;
/** Plain digging is the commonest way and the dullest. */
const DIG_SHARE = 0.14;
const POSITIONS_TRIED = 4;

/** Whether a simulated player's game begins by meeting the task. */
function meetsTask(start, line, length) {
  const first = line.slice(0, line.findIndex(isPlay) + 1);
  return first.length > 0 && !first.includes(ROTATE) && stepsOf(start, first).length <= length;
}

export function homePuzzleIn(game, random, hasRoom) {
  const stuck = positionsOfGame(game, random).filter(
    (position) => cardsLeft(position) >= MIN_CARDS && playGestures(position).length === 0,
  );
  for (const start of shuffled(stuck, random).slice(0, POSITIONS_TRIED)) {
    const search = findingWaysHome({ position: start, home: cardsHome(start), most: 7 });
    const { ways = [], size } = resultOf(new Meter().run(search, MAX_WORK)) ?? {};
    const length = ways[0]?.length;
    if (
      !length ||
      ways.length > MAX_WAYS ||
      !hasRoom((other) => other.steps.length === length, LENGTH_SHARES[length])
    )
      continue;
    // A way that is played by single moves must count as the same gestures.
    const steps = ways.find((way) => stepsOf(start, way.flat()).length === length);
    const theme = steps && ideaOf(start, steps).theme;
    if (
      !theme ||
      !hasRoom((other) => other.theme === theme, theme === 'dig' ? DIG_SHARE : THEME_SHARE) ||
      !isWinnable(playAll(start, steps.flat()))
    )
      continue;
    const resistance = resistanceOf(start, ({ line }) => meetsTask(start, line, length));
    return { start, steps, theme, rating: ratingOf(size, resistance) };
  }
  return undefined;
}
