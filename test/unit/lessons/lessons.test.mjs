import assert from 'node:assert/strict';
import { finishOf } from '../../../src/engine/finish.ts';
import { advance, newGame, undo } from '../../../src/engine/game.ts';
import { ROTATE, endsOf, makeMove } from '../../../src/engine/moves.ts';
import { FANS, isFan } from '../../../src/engine/piles.ts';
import { keyOf, topOf } from '../../../src/engine/position.ts';
import { legalMoves } from '../../../src/engine/rules.ts';
import { chainTo, stepsOf } from '../../../src/engine/gestures.ts';
import { isTransfer, routesOf } from '../../../src/engine/slide.ts';
import { LESSONS, lessonPage, lessonStart } from '../../../src/lessons/lessons.ts';
import { LANGUAGES } from '../../../src/text/language.ts';
import { lessonWords } from '../../../src/text/lessons.ts';
import { splitAtCards } from '../../../src/text/names.ts';
import { gameAfter, words } from '../../support/positions.mjs';
import { CLAIMS } from './claims.mjs';
import { canWin, reachable } from './explore.mjs';
import { IDEAS } from './ideas.mjs';

const MAX_TEXT = 150;
const MAX_STEPS = 200;

const begin = (id) => newGame(lessonStart(id));
const stateOf = (id, game) => lessonPage(id, game, 'en').state;
const pointedMove = ({ highlight, isQuestion, next }) =>
  isQuestion ? next : highlight.rotate ? ROTATE : makeMove(...highlight.piles);
const cardsNamed = (text) => splitAtCards(text).filter((part) => typeof part !== 'string');

/** Follows the highlight until it stops, or until the game is in one of the `settled` positions. */
function followPointer(id, game, settled = new Set()) {
  while (game.cursor < MAX_STEPS && !settled.has(keyOf(game.position))) {
    const page = lessonPage(id, game, 'en');
    if (page.state !== 'going') break;
    game = advance(game, [[pointedMove(page)]]);
  }
  return game;
}

/** Every game that can arise until the lesson is done, under the text that it shows. */
function gamesByText(id) {
  const games = new Map();
  const movesIn = (game) => {
    const { text, state } = lessonPage(id, game, 'en');
    if (!games.has(text)) games.set(text, []);
    games.get(text).push(game);
    return state === 'done' ? [] : legalMoves(game.position);
  };
  Array.from(reachable(begin(id), movesIn));
  return games;
}

for (const id of LESSONS) {
  describe(`the lesson ${id}`, function () {
    this.timeout(180_000);
    const { cues, summary } = lessonWords.en.lessons[id];
    let games;
    before(() => (games = gamesByText(id)));
    after(() => games.clear());

    it('lies in the middle of the crescent and takes a handful of gestures', () => {
      const live = FANS.filter((fan) => lessonStart(id).piles[fan].length > 0);
      assert.deepEqual(
        live.filter((fan) => fan < 6 || fan > 11),
        [],
      );
      const end = followPointer(id, begin(id));
      assert.equal(lessonPage(id, end, 'en').text, summary);
      assert.ok(stepsOf(end.start, end.steps.flat()).length <= 6);
    });

    it('shows each of its cues somewhere, and only where it is true', () => {
      for (const [name, text] of Object.entries(cues)) {
        assert.ok(games.has(text), `${name} is never shown`);
        for (const game of games.get(text)) assert.ok(CLAIMS[id][name](game), `${name}: ${game.steps}`);
      }
    });

    it('otherwise sums up, sends the player back, or names a play on a clear way home', () => {
      const scripted = [...Object.values(cues), summary, lessonWords.en.elsewhere];
      const rest = [...games].filter(([text]) => !scripted.includes(text)).flatMap(([, shown]) => shown);
      for (const game of rest) {
        const page = lessonPage(id, game, 'en');
        const [from, to] = page.highlight.piles;
        assert.equal(page.text, lessonWords.en.playHome(topOf(game.position, from), to));
        assert.ok(isFan(from) && !isFan(to) && finishOf(game.position));
      }
    });

    it('is completed by following the highlight, from wherever there is one', () => {
      const going = [...games.values()].filter(([game]) => stateOf(id, game) === 'going').flat();
      const completing = new Set();
      for (const game of going) {
        const end = followPointer(id, game, completing);
        assert.ok(completing.has(keyOf(end.position)) || stateOf(id, end) === 'done', `${game.steps}`);
        completing.add(keyOf(game.position));
      }
    });

    it('says the same in both languages, briefly, and offers Undo when astray', () => {
      for (const [game] of games.values()) {
        const [en, it] = LANGUAGES.map((language) => lessonPage(id, game, language));
        assert.deepEqual(
          [it.state, it.highlight, cardsNamed(it.text)],
          [en.state, en.highlight, cardsNamed(en.text)],
        );
        assert.notEqual(it.text, en.text);
        for (const { text } of [en, it]) assert.ok(text.length <= MAX_TEXT, text);
        assert.equal(en.text.includes('Undo'), en.state === 'astray', en.text);
        assert.equal(it.text.includes('Annulla'), it.state === 'astray', it.text);
        assert.equal(en.highlight.rotate || en.highlight.piles.length > 0, en.state === 'going');
      }
    });

    it('stays done while the player plays on, and opens again on undo', () => {
      const end = followPointer(id, begin(id));
      for (const game of reachable(end)) assert.equal(stateOf(id, game), 'done');
      assert.ok(canWin(end));
      assert.equal(stateOf(id, undo(end)), 'going');
    });
  });
}

describe('the lessons', () => {
  it('cannot be won without the idea that they teach', () => {
    assert.ok(!canWin(begin('basics'), (_, move) => !isFan(endsOf(move).to)));
    assert.ok(!canWin(begin('kingAce'), (position, move) => !IDEAS.kingAce(position, move)));
    assert.ok(!canWin(begin('closingFan'), (_, move) => endsOf(move).to !== '8'));
    assert.ok(!canWin(begin('rotation'), (_, move) => move !== ROTATE));
    assert.ok(!canWin(begin('takeBack'), (position, move) => !IDEAS.takeBack(position, move)));
    assert.ok(!canWin(begin('slide'), (_, move) => !isTransfer(move)));
    assert.ok(!canWin(begin('anchor'), (_, move) => move !== ROTATE));
  });

  it('use no term of ours before the lesson that explains it', () => {
    const firstUse = (language, term) =>
      LESSONS.find((id) => term.test(JSON.stringify(lessonWords[language].lessons[id])));
    assert.deepEqual([firstUse('en', /anchor/), firstUse('it', /àncora/)], ['anchor', 'anchor']);
    assert.deepEqual([firstUse('en', /transfer/), firstUse('it', /trasferiment/)], ['slide', 'slide']);
    assert.equal(firstUse('en', /\b(home|par)\b/), undefined);
  });

  it('point only at the card, where the player is to choose its place', () => {
    const { highlight, text } = lessonPage('twoPlaces', begin('twoPlaces'), 'en');
    assert.deepEqual(highlight.piles, ['8']);
    assert.doesNotMatch(text, /\b(up|down)\b/);
  });

  it('follow a player who slides and plays in one step, to either foundation', () => {
    const routes = routesOf(lessonStart('slide'), '8');
    const texts = routes.map(({ step }) => lessonPage('slide', advance(begin('slide'), [step]), 'en').text);
    const { follows } = lessonWords.en.lessons.slide.cues;
    assert.deepEqual(texts, [follows, follows]);
  });

  it('are done when a chain carries the player past the goal', () => {
    const game = advance(begin('twoPlaces'), [['8-UC']]);
    const chain = chainTo(game.position, 'UC');
    assert.ok(chain.length > 2);
    assert.equal(stateOf('twoPlaces', advance(game, [chain])), 'done');
  });

  it('pick up again when the player comes back by another way', () => {
    const start = lessonStart('twoPlaces');
    assert.equal(stateOf('twoPlaces', gameAfter(start, words('8-DC'))), 'astray');
    assert.equal(stateOf('twoPlaces', gameAfter(start, words('8-DC DC-UC'))), 'going');
  });
});
