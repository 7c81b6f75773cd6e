import * as vscode from 'vscode';
import { MAX_ROTATIONS, STANDARD_ROTATIONS } from '../engine/position';
import { DIFFICULTIES } from '../engine/verdict';
import type { Settings } from '../play/state';
import { LANGUAGES, languageFor } from '../text/language';

const SECTION = 'crescent';

export type Toggle = 'coach' | 'showClock';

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
    deals: oneOf('deals', ['winnable', 'random'] as const, 'winnable'),
    difficulty: oneOf<Settings['difficulty']>('difficulty', [...DIFFICULTIES, 'any'], 'auto'),
    rotations: oneOf('rotations', [...new Array(MAX_ROTATIONS + 1).keys()], STANDARD_ROTATIONS),
  };
}

export class EditorSettings implements vscode.Disposable {
  current: Settings = readSettings();
  /** A toggle acts at once, and holds even where the workspace overrides it or settings cannot be written. */
  private toggled: Partial<Record<Toggle, boolean>> = {};
  private writes = 0;
  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (!event.affectsConfiguration(SECTION)) return;
    for (const key of Object.keys(this.toggled) as Toggle[]) {
      if (this.writes === 0 && event.affectsConfiguration(`${SECTION}.${key}`)) delete this.toggled[key];
    }
    this.refresh();
  });

  constructor(private readonly onChange: (settings: Settings) => void) {}

  async toggle(key: Toggle): Promise<void> {
    const value = (this.toggled[key] = !this.current[key]);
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
    this.current = { ...readSettings(), ...this.toggled };
    this.onChange(this.current);
  }
}
