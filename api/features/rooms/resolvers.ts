import type { Resolvers } from '../../generated/resolvers.ts';
import type { Room } from '../../generated/schema.ts';
import { type Context, signedIn } from '../../platform/graphql/context.ts';
import { classTopic } from '../../platform/push/topics.ts';
import { rememberCode } from '../classes/index.ts';
import {
  advanceRoom,
  changeRoom,
  endRoom,
  hostAgain,
  removeFromRoom,
  roomLink,
  skipRaidQuestion,
} from './controls.ts';
import { hallOf, shownTo } from './hall.ts';
import { joinRoom, myRoom, roomAtCode } from './join-room.ts';
import { finishHeat } from './race/finish-heat.ts';
import { hostRace } from './race/host-race.ts';
import { racePhraseCount } from './race/phrases.ts';
import { raceTrack } from './race/track.ts';
import { answerRaid } from './raid/answer.ts';
import { raidChoice } from './raid/deck.ts';
import { hostRaid, raidBosses } from './raid/host-raid.ts';
import type { StoredRoom } from './store.ts';

const shown =
  <Args>(useCase: (context: Context, args: Args) => Promise<StoredRoom>) =>
  async (_root: unknown, args: Args, context: Context): Promise<Room> =>
    shownTo(context, await useCase(context, args));

/** The class joins from the host's address, and must wait behind nobody's guesses. */
async function announced(context: Context, opening: Promise<StoredRoom>): Promise<StoredRoom> {
  const room = await opening;
  if (room.classId) context.outbox.add(classTopic(room.classId));
  await rememberCode(context, room.code);
  return room;
}

export const roomResolvers: Resolvers = {
  Query: {
    room: shown((context, { id }) => hallOf(context).visit(id, signedIn(context).id)),
    roomLink: (_root, args, context) => roomLink(context, args),
    roomAtCode: (_root, { code }, context) => roomAtCode(context, code),
    myRoom: (_root, _args, context) => myRoom(context),
    raidBosses: (_root, _args, { db }) => raidBosses(db.manager),
    raidChoice: (_root, args, context) => raidChoice(context, signedIn(context), args),
    racePhraseCount: (_root, args, context) => racePhraseCount(context.db.manager, signedIn(context), args),
    raceTrack: (_root, { roomId }, context) => raceTrack(context, roomId),
  },
  Mutation: {
    hostRace: shown((context, { input }) =>
      announced(context, hostRace(context.db.manager, context, signedIn(context), input)),
    ),
    hostRaid: shown((context, { input }) =>
      announced(context, hostRaid(context.db.manager, context, signedIn(context), input)),
    ),
    hostAgain: shown((context, { roomId }) => announced(context, hostAgain(context, roomId))),
    joinRoom: shown((context, { code }) => joinRoom(context, code)),
    advanceRoom: shown(advanceRoom),
    skipRaidQuestion: shown((context, { roomId, step }) => skipRaidQuestion(context, roomId, step)),
    changeRoom: shown((context, { roomId, changes }) => changeRoom(context, roomId, changes)),
    removeFromRoom: shown((context, { roomId, number }) => removeFromRoom(context, roomId, number)),
    endRoom: shown((context, { roomId }) => endRoom(context, roomId)),
    answerRaid: shown(answerRaid),
    reportRace: (_root, { roomId, ...report }, context) => raceTrack(context, roomId, report),
    finishHeat: shown(finishHeat),
  },
  Subscription: {
    room: {
      subscribe: (_root, { id }, context) =>
        hallOf(context).watch(id, signedIn(context).id, context.hasHeartbeat),
      resolve: (room: Room) => room,
    },
  },
};
