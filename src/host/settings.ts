import * as vscode from 'vscode';
import { MAX_ROTATIONS, STANDARD_ROTATIONS } from '../engine/position';
import { DIFFICULTIES } from '../engine/verdict';
import type { Settings } from '../play/state';
import { LOCATIONS } from '../protocol/menus';
import { LANGUAGES, languageFor } from '../text/language';

const SECTION = 'crescent';

/** The settings that the table itself can change. */
export type Changeable = 'coach' | 'showClock' | 'location';

/** Settings are typed by hand, so anything may be in them: what makes no sense gives way to the default. */
function readSettings(): Settings {
  const config = vscode.workspace.getConfiguration(SECTION);
  const oneOf = <T>(key: string, allowed: readonly T[], fallback: T): T =>
    allowed.find((value) => value === config.get(key)) ?? fallback;
  const flag = (key: string, fallback: boolean): boolean => oneOf(key, [true, false], fallback);
  return {
    language: oneOf('language', LANGUAGES, languageFor(vscode.env.language)),
    coach: flag('coach', true),
    showClock: flag('showClock', true),
    fourColourDeck: flag('fourColourDeck', false),
    oneClickPlay: flag('oneClickPlay', false),
    liveVerdict: flag('liveVerdict', false),
    location: oneOf('location', LOCATIONS, 'editor'),
    whenWorkEnds: oneOf('whenWorkEnds', ['tell', 'hide', 'nothing'] as const, 'tell'),
    deals: oneOf('deals', ['winnable', 'random'] as const, 'winnable'),
    difficulty: oneOf<Settings['difficulty']>('difficulty', [...DIFFICULTIES, 'any'], 'auto'),
    rotations: oneOf('rotations', [...new Array(MAX_ROTATIONS + 1).keys()], STANDARD_ROTATIONS),
  };
}

export class EditorSettings implements vscode.Disposable {
  current: Settings = readSettings();
  /** A change from the table acts at once, and holds even where the workspace overrides it or settings cannot be written. */
  private changed: { -readonly [Key in Changeable]?: Settings[Key] } = {};
  private writes = 0;
  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (!event.affectsConfiguration(SECTION)) return;
    for (const key of Object.keys(this.changed) as Changeable[]) {
      if (this.writes === 0 && event.affectsConfiguration(`${SECTION}.${key}`)) delete this.changed[key];
    }
    this.refresh();
  });

  constructor(private readonly onChange: (settings: Settings) => void) {}

  async change<Key extends Changeable>(key: Key, value: Settings[Key]): Promise<void> {
    this.changed[key] = value;
    this.refresh();
    this.writes++;
    try {
      await vscode.workspace.getConfiguration(SECTION).update(key, value, vscode.ConfigurationTarget.Global);
    } catch {
      // VS Code has already told the player why it cannot write their settings.
    } finally {
      this.writes--;
    }
  }

  dispose(): void {
    this.listener.dispose();
  }

  private refresh(): void {
    this.current = { ...readSettings(), ...this.changed };
    this.onChange(this.current);
  }
}
