import { advance, newGame } from '../../src/engine/game.ts';
import { LESSONS, lessonPage, lessonStart } from '../../src/lessons/lessons.ts';
import { practiceStart } from '../../src/lessons/practice.ts';

/** The moves of each practice position, up to where Finish is offered. */
export const SOLUTIONS = {
  basics: ['8-US', '8-9'],
  twoPlaces: ['8-DD', '8-DD', '8-9'],
  kingAce: ['9-DH', '8-9'],
  closingFan: ['8-7', '8-7'],
  rotation: ['8-9', '8-UH', 'R'],
  takeBack: ['DH-8', '9-8'],
  slide: new Array(7).fill('US-DS'),
  anchor: ['R', '8-US', '9-US', '9-8'],
};

async function solvePractice(table, id, look) {
  let game = newGame(practiceStart(id));
  await table.shows(game.position);
  await look();
  for (const move of SOLUTIONS[id]) {
    await table.clickMove(move);
    game = advance(game, [[move]]);
    await table.shows(game.position);
  }
  await look();
  await table.locator('.bar [data-action="finish"]').click();
  await table.locator('.message.done').waitFor();
  await look();
}

/** From the first lesson to the end of the last, makes the moves that they ask for and solves their practice. `look` may check each step. */
export async function followLessons(table, look = () => {}) {
  for (const id of LESSONS) {
    for (let game = newGame(lessonStart(id)); ;) {
      const { state, next: move } = lessonPage(id, game, 'en');
      await table.shows(game.position);
      await table.locator(`.message.${state}`).waitFor();
      await look();
      if (state === 'done') break;
      await table.clickMove(move);
      game = advance(game, [[move]]);
    }
    await table.locator('.bar .primary').click();
    await solvePractice(table, id, look);
    await table.locator('.bar .primary').click();
  }
}
