import { judgeRun } from '../../../../rules/live/race/judge.ts';
import type { MutationFinishHeatArgs } from '../../../generated/schema.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Context } from '../../../platform/graphql/context.ts';
import { playOnce, playWriter } from '../plays.ts';
import { isRace, momentOf, type StoredRoom } from '../store.ts';

/** Fewer letters of a phrase say nothing of anyone's speed. */
const LEAST_PART = 20;

const COLUMNS = `player_id, level, phrase_id, text, language, keystrokes, duration_ms, words_per_minute, accuracy, score,
  is_late, started_at, finished_at`;

const write = playWriter(`kept AS (
  INSERT INTO typing_runs (${COLUMNS}, recordable, is_race)
  SELECT ${COLUMNS}, false, true FROM accepted, jsonb_populate_record(NULL::typing_runs, item -> 'run') WHERE text <> ''
)`);

export const finishHeat = (context: Context, input: MutationFinishHeatArgs): Promise<StoredRoom> =>
  playOnce(context, { roomId: input.roomId, round: input.heat }, isRace, (room, seat) => {
    const { clock, receivedAt } = context;
    // As of its arrival, so that a busy server slows nobody down.
    const judged = judgeRun(room, seat, input, momentOf(clock, receivedAt));
    if (typeof judged === 'string') throw new Failure(judged);
    const { run: play, replay } = judged;
    const { text, keystrokes, durationMs, score, wordsPerMinute } = replay;
    const phrase = room.deck[input.heat - 1];
    const run = {
      ...{
        player_id: seat.playerId,
        phrase_id: phrase?.id,
        level: phrase?.level,
        language: phrase?.language,
      },
      ...{ text, keystrokes, score, accuracy: play.accuracy, words_per_minute: wordsPerMinute },
      is_late: !play.flaw && (text === phrase?.text || play.typed >= LEAST_PART),
      duration_ms: durationMs,
      started_at: new Date(clock.now() - durationMs),
      finished_at: new Date(clock.now()),
    };
    return write(context, room, { round: input.heat, play, record: { run } });
  });
