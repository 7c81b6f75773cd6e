import type { JSX } from 'preact';
import type { GameView } from '../../../src/protocol/snapshot';
import { adviceWords } from '../../../src/text/advice';
import { barWords } from '../../../src/text/bar';
import { tableWords } from '../../../src/text/table';
import { coachNotes } from '../notes';
import type { Scene } from '../scene';
import { latestMessage } from './messages';
import { Action, Row } from './parts';

export function GameRow({ scene, game }: { scene: Scene; game: GameView }): JSX.Element {
  const words = barWords[scene.language];
  const tools = tableWords[scene.language];
  const latest = latestMessage(scene);
  const said = (
    icon: string,
    text: string,
  ): { scene: Scene; messages: [{ icon: string; text: string }] } => ({
    scene,
    messages: [latest ?? { icon, text }],
  });

  if (game.watching) {
    const { paused, speed, movesLeft } = game.watching;
    return (
      <Row {...said('play', words.watching)} buttons="pinned">
        <span class="to-go">{words.toGo(movesLeft)}</span>
        <Action
          icon={paused ? 'play' : 'debug-pause'}
          label={paused ? words.resume : words.pause}
          onClick={() => scene.control('pauseOrResume')}
        />
        <Action icon="debug-step-over" label={words.step} onClick={() => scene.control('stepForward')} />
        <Action label={words.speed(speed)} onClick={() => scene.control('changeSpeed')} />
        <Action icon="debug-stop" label={words.stop} onClick={() => scene.control('stopWatching')} />
      </Row>
    );
  }
  if (game.stuck) {
    return (
      <Row {...said('error', adviceWords[scene.language].stuck)} buttons="crowded">
        <Action label={tools.undo} onClick={() => scene.command('undo')} />
        <Action primary label={words.rewind} onClick={() => scene.command('rewind')} />
        <Action label={tools.restart} onClick={() => scene.command('restart')} />
        <Action label={tools.newDeal} onClick={() => scene.command('newDeal')} />
      </Row>
    );
  }
  if (latest?.tone === 'loss') {
    return (
      <Row scene={scene} messages={[latest]}>
        <Action primary label={words.rewind} onClick={() => scene.command('rewind')} />
      </Row>
    );
  }
  if (scene.board.canFinish) {
    return (
      <Row {...said('pass', words.canFinish)}>
        <Action primary label={words.finish} onClick={() => scene.command('finish')} />
      </Row>
    );
  }
  if (latest?.tone === 'hint' || latest?.tone === 'guess') {
    return (
      <Row scene={scene} messages={[latest]}>
        <Action label={words.playIt} onClick={() => scene.command('hint')} />
      </Row>
    );
  }
  if (game.offersLessons && !latest && !scene.hand.held) {
    return (
      <Row {...said('mortar-board', words.offer)}>
        <Action label={words.acceptOffer} onClick={() => scene.command('lesson')} />
        <Action icon="close" label={words.declineOffer} onClick={() => scene.control('declineLessons')} />
      </Row>
    );
  }
  const notes = coachNotes(scene);
  const isLong = scene.hand.reading || scene.hand.previewing;
  return <Row scene={scene} messages={latest ? [latest, ...notes.slice(0, isLong ? 0 : 1)] : notes} />;
}
