import type { Random } from '../../../rules/random.ts';
import { lettersOf } from '../../../rules/typing/letters.ts';
import { markKeystrokes, tally } from '../../../rules/typing/run.ts';
import type { PhraseRow } from '../../entities/phrase.ts';
import type { TypingRunRow } from '../../entities/play.ts';
import type { Learner } from './learner.ts';

const SLIP_CHANCE = 0.05;
const WEEKLY_GAIN = 0.05;
const MS_A_LETTER_AT_ONE_WORD_A_MINUTE = 12_000;

export function typePhrase(
  learner: Learner,
  { id: phraseId, text, language, level }: PhraseRow,
  { week, startsAt }: { week: number; startsAt: number },
  random: Random,
): Partial<TypingRunRow> {
  const speed = learner.wordsPerMinute * (1 + week * WEEKLY_GAIN) * (0.85 + 0.3 * random());
  const letters = lettersOf(text);
  const keystrokes = letters.map((letter, index) => ({
    character: random() < SLIP_CHANCE ? '#' : letter,
    atMs: Math.round(((index + random()) * MS_A_LETTER_AT_ONE_WORD_A_MINUTE) / speed),
  }));
  const durationMs = keystrokes.at(-1)?.atMs ?? 0;
  return {
    ...{ playerId: learner.id, phraseId, text, language, level, keystrokes, durationMs },
    ...tally(markKeystrokes(letters, keystrokes), durationMs, level),
    recordable: true,
    startedAt: new Date(startsAt),
    finishedAt: new Date(startsAt + durationMs),
  };
}
