import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type Language, languageOf } from '../../rules/locale.ts';
import { ApiError, Client } from '../net/client.ts';
import type {
  BattleKind,
  BootQuery,
  Level,
  MeFragment,
  TypingRunFragment,
} from '../net/generated/operations.ts';
import { Sound } from '../sound/sound.ts';
import { memorise } from '../storage.ts';
import { type Notation, notationOf, regionalTag } from '../text/notation.ts';
import type { Translations } from '../text/translations.ts';
import { TYPING_TEXT } from '../text/typing.ts';
import { Announcer } from './announcer.ts';
import { Lessons } from './lessons.ts';
import { Preferences } from './preferences.ts';
import { Reader } from './reader.ts';
import { Router } from './router.ts';
import { Seat } from './seat.ts';
import { TypingField } from './typing-field.ts';

export interface TypingStart {
  run: TypingRunFragment;
  /** When the countdown ends, by `performance.now()`. */
  zero: number;
}

/** What every scene shares. */
export interface Shell {
  client: Client;
  router: Router;
  preferences: Preferences;
  sound: Sound;
  seat: Seat;
  /** The seat's. */
  player: ReadonlySignal<MeFragment | null>;
  /** As of the page's loading. The server holds to it either way. */
  policy: Signal<BootQuery['schoolPolicy']>;
  lessons: Lessons;
  /** An error with no field to stand beside, shown at the top of the window until it is put right or left. */
  problem: Signal<unknown>;
  /** The Menu's order for a new battle. It is not in the address, so Back and reload never start one. */
  battleOrder: Signal<{
    kind: BattleKind;
    level?: Level;
    subjectIds?: string[] | null;
    assignmentId?: string;
    replaces?: string;
    importId?: string | null;
  } | null>;
  /** The run that Countdown hands to Typing. */
  typingStart: Signal<TypingStart | null>;
  /** The screen is showing something to the whole room. */
  isProjecting: Signal<boolean>;
  typingField: TypingField;
  reader: Reader;
  /** Tells a screen reader, after whatever it is saying. `language` is for a text that is not in the page's. */
  announce: (text: string, language?: string) => void;
}

export function createShell(askToDiscard: () => Promise<boolean>): Shell {
  const preferences = new Preferences();
  effect(() => {
    const language = languageOf(preferences.locale.value);
    document.documentElement.lang = language;
    document.documentElement.classList.toggle('reduced-motion', preferences.reducedMotion);
  });
  const router = new Router();
  const client: Client = new Client({ playerId: () => seat.player.peek()?.id, renew: () => seat.renew() });
  const seat = new Seat(client, router, askToDiscard);
  seat.onLeave(() => preferences.forgetLevels());
  seat.onLeave(() => memorise('attempt', null));
  const lessons = new Lessons(client);
  const typingField = new TypingField();
  effect(() => {
    if (['/countdown', '/typing'].includes(router.path.value))
      typingField.open(TYPING_TEXT[languageOf(preferences.locale.value)].field);
    else typingField.close();
  });
  const announcer = new Announcer();
  const shell: Shell = {
    client,
    lessons,
    router,
    preferences,
    sound: new Sound(),
    seat,
    player: seat.player,
    policy: signal({
      registrationOpen: true,
      guestsAllowed: true,
      rankingsPublic: true,
      timeZone: 'UTC',
      isTimeZoneSet: true,
    }),
    problem: signal(null),
    battleOrder: signal(null),
    typingStart: signal(null),
    isProjecting: signal(false),
    typingField,
    reader: new Reader(),
    announce: (text, language) => announcer.say(text, language),
  };
  computed(() => seat.player.value?.id).subscribe(() => {
    shell.problem.value = shell.battleOrder.value = shell.typingStart.value = null;
  });
  router.moves.subscribe(() => (shell.problem.value = null));
  client.succeeded.subscribe((success) => {
    const problem = shell.problem.peek();
    if (problem instanceof ApiError && problem.operation === success?.operation) shell.problem.value = null;
  });
  return shell;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('The component is outside a ShellContext.');
  return shell;
}

export const useLanguage = (): Language => languageOf(useShell().preferences.locale.value);

export const useNotation = (): Notation => notationOf(regionalTag(useLanguage(), navigator.languages));

export function useText<Messages>(translations: Translations<Messages>): Messages {
  return translations[useLanguage()];
}
