import { type EntityManager, IsNull, MoreThan } from 'typeorm';
import { ABANDONED_AFTER_MS, clockFrom, TEAM_RANGE } from '../../../rules/live/room.ts';
import type { Locale } from '../../../rules/locale.ts';
import { RoomRow } from '../../entities/room.ts';
import type { Player } from '../../generated/schema.ts';
import { checkedNumber } from '../../platform/checks.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { freeCode, ownClass } from '../classes/index.ts';
import { noSuchRoom } from './keeper.ts';
import { readRoom, type StoredRoom } from './store.ts';

const MOST_OPEN_ROOMS = 50;

export type Opening = Pick<RoomRow, 'input' | 'title' | 'deck' | 'game'> & { locale: Locale };

export async function openRoom(
  manager: EntityManager,
  { clock, entropy }: Services,
  host: Player,
  { locale, ...opening }: Opening,
): Promise<StoredRoom> {
  const { input } = opening;
  const { classId = null, advancesItself, allowsGuests, generatesNames } = input;
  const teamCount = 'teamCount' in input ? (input.teamCount ?? null) : null;
  if (classId !== null && (await ownClass(manager, host, classId)).archivedAt)
    throw new Failure('CLASS_ARCHIVED');
  const now = clock.steady();
  const open = {
    hostId: host.id,
    endedAt: IsNull(),
    touchedAt: MoreThan(new Date(now - ABANDONED_AFTER_MS)),
  };
  if ((await manager.countBy(RoomRow, open)) >= MOST_OPEN_ROOMS) throw new Failure('TOO_MANY_ROOMS');
  const row: Omit<RoomRow, 'id'> = {
    ...opening,
    ...{ hostId: host.id, classId, code: await freeCode(manager, entropy) },
    ...{ version: 1, step: 0, phase: 'LOBBY', round: 0, clock: clockFrom(now), nextId: null },
    ...{ createdAt: new Date(clock.now()), touchedAt: new Date(now), endedAt: null },
    settings: {
      locale,
      teamCount: teamCount === null ? null : checkedNumber('teamCount', teamCount, TEAM_RANGE),
      advancesItself: advancesItself ?? false,
      allowsGuests: allowsGuests ?? true,
      generatesNames: generatesNames ?? false,
      isLocked: false,
    },
  };
  const room = await readRoom(manager, (await manager.save(RoomRow, row)).id);
  if (!room) throw noSuchRoom();
  return room;
}
