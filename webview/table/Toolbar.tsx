import type { JSX } from 'preact';
import type { Command } from '../../src/protocol/commands';
import type { IconName } from '../../src/protocol/icons';
import { tableWords } from '../../src/text/table';
import { classes } from '../shared/classes';
import { Icon } from '../shared/Icon';
import { Facts } from './Facts';
import { setPreview } from './input/keys';
import { MenuButton } from './popups/Menu';
import { TodayButton } from './popups/TodayMenu';
import type { Scene } from './scene';
import { WorkNotice, WorkSign } from './Work';

interface ToolProps {
  readonly scene: Scene;
  readonly command: Command;
  readonly icon: IconName;
  readonly label: string;
  /** Shows the label too, where there is room. */
  readonly labelled?: boolean;
}

/** An idle tool can still be pressed: the host then says why nothing happens. */
const Tool = ({ scene, command, icon, label, labelled }: ToolProps): JSX.Element => (
  <button
    aria-label={label}
    title={label}
    aria-disabled={scene.snapshot.idle.includes(command)}
    data-action={command}
    onClick={() => scene.command(command)}
  >
    <Icon name={icon} />
    {labelled && <span class="tool-label">{label}</span>}
  </button>
);

function RotateTool({ scene }: { scene: Scene }): JSX.Element {
  const { board, highlight, previewsRotation } = scene.snapshot;
  const words = tableWords[scene.language];
  const idle = board.rotations === 0 || board.won;
  const previews = !idle && previewsRotation;
  const endPreview = (): void => setPreview(scene, false);
  return (
    <button
      class={classes('secondary rotate', highlight?.rotate && 'pointed')}
      aria-label={words.rotateLabel(board.rotations)}
      aria-disabled={idle}
      onClick={({ clientX, detail }) => {
        scene.releasedAt = detail > 0 ? { x: clientX, y: 0 } : undefined;
        scene.command('rotate');
      }}
      onPointerEnter={({ pointerType }) =>
        previews && pointerType !== 'touch' && scene.update({ previewing: true })
      }
      onPointerLeave={endPreview}
      onFocus={({ currentTarget }) =>
        previews && currentTarget.matches(':focus-visible') && setPreview(scene, true)
      }
      onBlur={endPreview}
    >
      <Icon name="sync" />
      {words.rotate} <span class="count">{board.rotations}</span>
    </button>
  );
}

export function Toolbar({ scene }: { scene: Scene }): JSX.Element {
  const words = tableWords[scene.language];
  return (
    <div class="top">
      <div class="tools" role="group" aria-label={words.tools}>
        <Tool scene={scene} command="newDeal" icon="add" label={words.newDeal} labelled />
        <MenuButton scene={scene} name="deals">
          <Icon name="chevron-down" />
        </MenuButton>
        <Tool scene={scene} command="puzzle" icon="target" label={words.menu.puzzle} labelled />
        <TodayButton scene={scene} />
        <span class="divider" />
        <Tool scene={scene} command="undo" icon="discard" label={words.undo} />
        <Tool scene={scene} command="redo" icon="redo" label={words.redo} />
        <RotateTool scene={scene} />
        <Tool scene={scene} command="hint" icon="lightbulb" label={words.hint} labelled />
        <Tool scene={scene} command="review" icon="graph-line" label={words.review} labelled />
        <span class="divider" />
        <MenuButton scene={scene} name="share">
          <Icon name="export" />
        </MenuButton>
        <MenuButton scene={scene} name="more">
          <Icon name="ellipsis" />
        </MenuButton>
        <WorkSign scene={scene} />
      </div>
      <div class="status">
        <Facts scene={scene} />
        <WorkNotice scene={scene} />
      </div>{' '}
    </div>
  );
}
