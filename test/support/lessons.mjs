import { advance, newGame } from '../../src/engine/game.ts';
import { LESSONS, lessonPage, lessonStart } from '../../src/lessons/lessons.ts';

/** From the first lesson to the end of the last, makes the moves that they point at. `look` may check each step. */
export async function followLessons(table, look = () => {}) {
  for (const id of LESSONS) {
    for (let game = newGame(lessonStart(id)); ;) {
      const { state, highlight } = lessonPage(id, game, 'en');
      await table.shows(game.position);
      await table.locator(`.message.${state}`).waitFor();
      await look();
      if (state === 'done') break;
      const move = highlight.rotate ? 'R' : highlight.piles.join('-');
      await table.clickMove(move);
      game = advance(game, [[move]]);
    }
    await table.locator('.bar .primary').click();
  }
}
