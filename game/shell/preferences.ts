import { type Signal, signal } from '@preact/signals';
import { type Level, LEVELS } from '../../rules/level.ts';
import { type Locale, localeOf, LOCALES } from '../../rules/locale.ts';
import type { Game } from '../net/generated/operations.ts';
import { remembered } from '../storage.ts';

export const MOTIONS = ['SYSTEM', 'REDUCED', 'FULL'] as const;
export const READINGS = ['ON_REQUEST', 'ALWAYS'] as const;
/** In per cent. */
export const TEXT_SIZES = ['100', '125', '150', '175', '200'] as const;
export type TextSize = (typeof TEXT_SIZES)[number];

const USUAL_LEVELS: Record<Game, Level> = { BATTLE: 'MEDIUM', TYPING: 'MEDIUM', MASTERMIND: 'EASY' };

export class Preferences {
  readonly locale = remembered<Locale>(
    'locale',
    LOCALES,
    navigator.languages.map(localeOf).find(Boolean) ?? 'EN',
  );
  readonly levels: Record<Game, Signal<Level>> = {
    BATTLE: remembered('level.battle', LEVELS, USUAL_LEVELS.BATTLE),
    TYPING: remembered('level.typing', LEVELS, USUAL_LEVELS.TYPING),
    MASTERMIND: remembered('level.mastermind', LEVELS, USUAL_LEVELS.MASTERMIND),
  };
  readonly motion = remembered('motion', MOTIONS, 'SYSTEM');
  readonly textSize = remembered('text-size', TEXT_SIZES, '100');
  readonly reading = remembered('reading', READINGS, 'ON_REQUEST');
  readonly #systemReducesMotion = signal(false);

  constructor() {
    const query = matchMedia('(prefers-reduced-motion: reduce)');
    this.#systemReducesMotion.value = query.matches;
    query.addEventListener('change', ({ matches }) => (this.#systemReducesMotion.value = matches));
  }

  /** The levels are a person's choice. The rest suit the device, and stay. */
  forgetLevels(): void {
    for (const game of Object.keys(USUAL_LEVELS) as Game[]) this.levels[game].value = USUAL_LEVELS[game];
  }

  get reducedMotion(): boolean {
    const { value } = this.motion;
    return value === 'SYSTEM' ? this.#systemReducesMotion.value : value === 'REDUCED';
  }
}
