import type { Prompt } from '../../protocol/snapshot';
import { barWords } from '../../text/bar';
import type { Language } from '../../text/language';
import { playStep } from '../moves';
import type { Context, Watching } from '../state';
import { ask, tell } from './answers';
import { nextOnPlan, showHint, withNext } from './hints';

// Watch the Solution plays the hints' line on the game itself, until the player does anything else.

const STEP_MS = 1400;
const SPEEDS = [1, 2, 4, 8];

function showNext(context: Context, pace: Omit<Watching, 'toGo'>): void {
  const next = nextOnPlan(context);
  if (!next) return;
  showHint(context, next, false);
  context.note({ watching: { ...pace, toGo: next.step.length + next.rest.length } });
}

function playNext(context: Context, watching: Watching): void {
  const next = nextOnPlan(context);
  if (next) playStep(context, next.step);
  showNext(context, watching);
}

function adjust(context: Context, change: (watching: Watching) => Partial<Watching>): void {
  const { watching } = context.state.aboutPosition;
  if (watching) context.note({ watching: { ...watching, ...change(watching) } });
}

export const watchPlan = (context: Context): Promise<void> =>
  withNext(context, () => showNext(context, { paused: false, speed: 1 }));

export async function watchSolution(context: Context): Promise<void> {
  const answer = await ask(context);
  if (answer?.verdict === 'winnable') await watchPlan(context);
  else if (answer) await tell(context, answer);
}

export const pauseOrResume = (context: Context): void =>
  adjust(context, ({ paused }) => ({ paused: !paused }));

export const changeSpeed = (context: Context): void =>
  adjust(context, ({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1 }));

/** The step that was about to be played stays, as a hint. */
export function stopWatching(context: Context): void {
  const next = context.state.aboutPosition.watching && nextOnPlan(context);
  if (next) showHint(context, next);
}

export function stepForward(context: Context): void {
  const { watching } = context.state.aboutPosition;
  if (watching) playNext(context, { ...watching, paused: true });
}

export function watchingPrompt({ paused, speed, toGo }: Watching, language: Language): Prompt {
  const words = barWords[language];
  return {
    message: { icon: 'play', text: words.watching },
    yields: 'message',
    layout: 'pinned',
    counter: words.toGo(toGo),
    buttons: [
      paused
        ? { icon: 'play', label: words.resume, action: { name: 'pauseOrResume' } }
        : { icon: 'debug-pause', label: words.pause, action: { name: 'pauseOrResume' } },
      { icon: 'debug-step-over', label: words.step, action: { name: 'stepForward' } },
      { label: words.speed(speed), action: { name: 'changeSpeed' } },
      { icon: 'debug-stop', label: words.stop, action: { name: 'stopWatching' } },
    ],
  };
}

/** The timer that plays the next step. */
export class Autoplay {
  private timed?: Watching;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly context: Context) {}

  follow(): void {
    const { context } = this;
    if (!context.state.presence.visible && context.state.aboutPosition.watching?.paused === false)
      pauseOrResume(context);
    const { watching } = context.state.aboutPosition;
    if (watching === this.timed) return;
    this.timed = watching;
    clearTimeout(this.timer);
    if (!watching || watching.paused) return;
    this.timer = setTimeout(() => {
      if (context.state.aboutPosition.watching === watching) playNext(context, watching);
    }, STEP_MS / watching.speed);
  }
}
