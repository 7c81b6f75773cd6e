import type { JSX } from 'preact';
import type { Today } from '../../../src/protocol/snapshot';
import { tableWords } from '../../../src/text/table';
import { classes } from '../../shared/classes';
import { Icon } from '../../shared/Icon';
import type { Scene } from '../scene';
import { MenuButton, MenuItem, MenuPopup } from './Menu';

const DAILIES = ['dailyPuzzle', 'dailyDeal'] as const;

const Mark = ({ isDone }: { isDone: boolean }): JSX.Element => (
  <span class={classes('daily-mark', isDone && 'done')}>
    <Icon name={isDone ? 'pass-filled' : 'circle-large'} />
  </span>
);

function standings(today: Today, { language }: Scene): string[] {
  const words = tableWords[language].today;
  return [...DAILIES.map((name) => words[name](today[name])), words.streak(today.streak)];
}

export function TodayButton({ scene }: { scene: Scene }): JSX.Element {
  const { today } = scene.snapshot;
  return (
    <MenuButton scene={scene} name="today" detail={standings(today, scene).join('. ')}>
      <Icon name="flame" />
      {today.streak}
      {DAILIES.map((name) => (
        <Mark isDone={today[name]} />
      ))}
    </MenuButton>
  );
}

export function TodayMenu({ scene }: { scene: Scene }): JSX.Element {
  const { today } = scene.snapshot;
  const texts = standings(today, scene);
  return (
    <MenuPopup scene={scene} name="today">
      {DAILIES.map((name, at) => (
        <MenuItem scene={scene} action={{ name }}>
          <Mark isDone={today[name]} />
          {texts[at]}
        </MenuItem>
      ))}
      <hr />
      <MenuItem scene={scene} action={{ name: 'statistics' }}>
        <Icon name="flame" />
        {texts.at(-1)}
      </MenuItem>
    </MenuPopup>
  );
}
