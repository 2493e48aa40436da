import { judgeCast } from '../../../../rules/live/raid/rounds.ts';
import { type Cast, scrollOf } from '../../../../rules/live/raid/state.ts';
import { elapsedMs } from '../../../../rules/live/room.ts';
import type { MutationAnswerRaidArgs } from '../../../generated/schema.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Context } from '../../../platform/graphql/context.ts';
import { readMemory, recordingFrom, recordOf } from '../../answers/index.ts';
import { playOnce, playWriter } from '../plays.ts';
import { isRaid, momentOf, type StoredRoom } from '../store.ts';

const write = playWriter(recordingFrom('accepted'));

export const answerRaid = (context: Context, input: MutationAnswerRaidArgs): Promise<StoredRoom> =>
  playOnce(context, input, isRaid, async (room, seat) => {
    const { db, clock, receivedAt } = context;
    const [{ round, power }, { playerId }] = [input, seat];
    // As of its arrival, so that a busy server makes nobody late.
    const moment = momentOf(clock, receivedAt);
    const judgement = judgeCast(room, seat, input, moment);
    if (typeof judgement === 'string') throw new Failure(judgement);
    const { card } = scrollOf(room) ?? {};
    if (!card) return null;

    const memory = await readMemory(db.manager, playerId, card.questionId);
    const play: Cast = { isRight: judgement.verdict === 'RIGHT', ...(power && { power }) };
    const tookMs = Math.round(elapsedMs(room.clock, moment));
    const record = recordOf(
      { mode: 'RAID', sourceId: room.id, number: round, playerId, assignmentId: null },
      { ...judgement, card: { ...card, memory }, tookMs, points: 0, afterPause: false },
      clock.now(),
    );
    return write(context, room, { round, play, record, seat: { response: judgement.response } });
  });
