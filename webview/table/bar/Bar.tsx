import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Message } from '../../../src/protocol/snapshot';
import { barWords } from '../../../src/text/bar';
import { coachNote } from '../notes';
import type { Scene } from '../scene';
import { latestMessage } from './messages';
import { Row } from './parts';
import { Stepper } from './Timeline';
import './bar.css';

/** A search that ends sooner is heard of only by its answer. */
const LONG_SEARCH_MS = 1000;

/** The mode's prompt, the latest answer and the coach's note: whichever of them has the line. */
function MainRow({ scene }: { scene: Scene }): JSX.Element {
  const { prompt, title } = scene.snapshot;
  const note = coachNote(scene);
  const latest = latestMessage(scene);
  if (prompt && !(prompt.yields === 'all' && (latest || (scene.hand.held && note)))) {
    const { yields, isOffer, ...rest } = prompt;
    const message = (isOffer && note) || prompt.message;
    // A bar with a title has room for a refusal under the task, which the player still needs.
    const keepsBoth = yields === 'nothing' || (title && latest?.tone === 'refusal');
    const messages: Message[] = !latest ? [message] : keepsBoth ? [message, latest] : [latest];
    return <Row scene={scene} messages={messages} {...rest} />;
  }
  // A warning about the card in hand cannot wait for an answer to go.
  const messages = [latest, (!latest || scene.hand.held) && note].filter((message) => !!message);
  return <Row scene={scene} messages={messages} buttons={latest?.buttons} />;
}

/** The quiet line under the table. Its usual height follows from its parts alone, so the cards seldom move for it. */
export function Bar({ scene }: { scene: Scene }): JSX.Element {
  const { title, timeline, searching } = scene.snapshot;
  const words = barWords[scene.language];
  useEffect(() => {
    if (!searching) return undefined;
    // An effect is cleaned up a frame late, and by then the answer may have been announced.
    const tell = (): unknown => scene.snapshot.searching && scene.announce(words.searching[searching]);
    const timer = setTimeout(tell, LONG_SEARCH_MS);
    return () => clearTimeout(timer);
  }, [searching]);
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
