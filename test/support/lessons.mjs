import { advance, newGame } from '../../src/engine/game.ts';
import { LESSONS, lessonPage, lessonStart } from '../../src/lessons/lessons.ts';

/** From the first lesson to the end of the last, makes the moves that they ask for. `look` may check each step. */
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
  }
}
