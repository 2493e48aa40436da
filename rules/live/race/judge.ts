// Replays what a racer hands in, by Typing's rules.
import { lettersOf } from '../../typing/letters.ts';
import {
  flawOf,
  type Keystroke,
  markKeystrokes,
  NETWORK_ALLOWANCE_MS,
  runFault,
  type RunFault,
  speedOf,
  tally,
} from '../../typing/run.ts';
import { ABANDONED_AFTER_MS, type Moment } from '../room.ts';
import { heatMsOf, limitOf, RACE_COUNTDOWN_MS } from './heats.ts';
import { heatOf, type RaceRoom, type RaceSeat, type Run } from './state.ts';
import { stridesOf } from './strides.ts';

/** A game that polls may hear of the end of a pause this much later than it heard of its start. */
const PAUSE_ALLOWANCE_MS = 3_000;

export interface Handing {
  heat: number;
  /** On the heat's clock, which stops in a pause. */
  keystrokes: readonly Keystroke[];
  /** When a latecomer was first shown the phrase. */
  fromMs?: number;
}

export interface Judged {
  run: Run;
  /** The same as Typing keeps it: as much of the phrase as was typed, on the player's own clock. */
  replay: {
    text: string;
    keystrokes: Keystroke[];
    durationMs: number;
    score: number;
    wordsPerMinute: number;
  };
}

export type HandingFault = RunFault | 'ROUND_CLOSED';

/** The most that a game's clock can show. It runs on while the server is away, and until it hears of a pause. */
function mostMsOf({ clock }: RaceRoom, { now, stoppages }: Moment): number {
  if (stoppages.some(({ until }) => until > clock.startedAt)) return ABANDONED_AFTER_MS;
  return now - clock.startedAt - RACE_COUNTDOWN_MS + NETWORK_ALLOWANCE_MS;
}

/** A run is taken even after its heat has closed, for the player's own record. */
export function judgeRun(
  room: RaceRoom,
  seat: RaceSeat,
  handing: Handing,
  moment: Moment,
): Judged | HandingFault {
  const heat = heatOf(room, handing.heat);
  if (!heat || seat.firstRound > handing.heat + 1) return 'ROUND_CLOSED';
  const isOpen = room.phase === 'ASKING' && room.round === handing.heat;
  const phrase = lettersOf(heat.phrase.text);
  const letters = phrase.slice(0, handing.keystrokes.length);
  const fault = runFault(letters, handing.keystrokes, isOpen ? mostMsOf(room, moment) : ABANDONED_AFTER_MS);
  if (fault) return fault;
  const { fromMs = 0 } = handing;
  if (fromMs < 0 || fromMs > (handing.keystrokes[0]?.atMs ?? Infinity)) return 'KEYSTROKES_MALFORMED';

  const seenMs = isOpen ? heatMsOf(room, moment) : (heat.result?.lastedMs ?? 0);
  const [isWhole, limitMs] = [letters.length === phrase.length, limitOf(heat, seat)];
  // Or a quick first word, handed in at once, would win.
  if (isOpen && !isWhole && seenMs + NETWORK_ALLOWANCE_MS < limitMs) return 'KEYSTROKES_INCOMPLETE';
  const lastMs = handing.keystrokes.at(-1)?.atMs ?? fromMs;
  const allowanceMs =
    NETWORK_ALLOWANCE_MS + (isOpen && room.clock.pauses.length > 0 ? PAUSE_ALLOWANCE_MS : 0);
  const heatMs = Math.round(Math.max(lastMs, isWhole ? seenMs - allowanceMs : Math.min(seenMs, limitMs)));

  const keystrokes = handing.keystrokes.map(({ character, atMs }) => ({ character, atMs: atMs - fromMs }));
  const [marks, durationMs] = [markKeystrokes(letters, keystrokes), lastMs - fromMs];
  const figures = tally(marks, durationMs, heat.phrase.level);
  const { score, wordsPerMinute, accuracy } = figures;
  const flaw = marks.length > 0 ? flawOf(marks, figures) : null;
  const strides = stridesOf(marks);
  // An unfinished run lasts until time is up, as it does for the podium.
  const speed = isWhole ? wordsPerMinute : speedOf(strides, heatMs - fromMs);
  return {
    run: { typed: letters.length, wordsPerMinute: speed, accuracy, flaw, strides, heatMs },
    replay: { text: letters.join(''), keystrokes, durationMs, score, wordsPerMinute },
  };
}
