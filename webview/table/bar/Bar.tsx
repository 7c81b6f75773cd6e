import type { JSX } from 'preact';
import type { Message } from '../../../src/protocol/snapshot';
import { barWords } from '../../../src/text/bar';
import { coachNotes } from '../notes';
import type { Scene } from '../scene';
import { latestMessage } from './messages';
import { Row } from './parts';
import { Stepper } from './Timeline';
import './bar.css';

/** The mode's prompt, the latest answer and the coach's notes: whichever of them has the line. */
function MainRow({ scene }: { scene: Scene }): JSX.Element {
  const { prompt } = scene.snapshot;
  const { held, reading, previewing } = scene.hand;
  const latest = latestMessage(scene);
  if (prompt && !(prompt.yields === 'all' && (latest || held))) {
    const { message, yields, ...rest } = prompt;
    const messages: Message[] = !latest ? [message] : yields === 'nothing' ? [message, latest] : [latest];
    return <Row scene={scene} messages={messages} {...rest} />;
  }
  const notes = coachNotes(scene);
  if (!latest) return <Row scene={scene} messages={notes} />;
  const isLong = reading || previewing || latest.buttons;
  return (
    <Row scene={scene} messages={[latest, ...notes.slice(0, isLong ? 0 : 1)]} buttons={latest.buttons} />
  );
}

/** The quiet line under the table. Its height follows from its parts alone, so the cards never jump. */
export function Bar({ scene }: { scene: Scene }): JSX.Element {
  const { title, timeline, searching } = scene.snapshot;
  const words = barWords[scene.language];
  return (
    <section
      class={`bar ${timeline ? 'with-timeline' : title ? 'titled' : 'plain'}`}
      aria-label={words.label}
    >
      {title && <h2>{title}</h2>}
      {timeline && <Stepper scene={scene} timeline={timeline} />}
      <MainRow scene={scene} />
      {searching && (
        <div class="searching">
          <div class="progress" role="progressbar" aria-label={words.searching[searching]} />
          <Row
            scene={scene}
            messages={[{ icon: 'search', text: words.searching[searching] }]}
            buttons={[{ label: words.cancel, action: { name: 'cancelSearch' } }]}
          />
        </div>
      )}
    </section>
  );
}
