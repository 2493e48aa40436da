import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { raidChoice } from '../rooms/index.ts';
import { exportRoom } from './export-room.ts';
import { roomResults } from './results.ts';
import { deleteRoom, listRooms } from './rooms.ts';

export const roomResultResolvers: Resolvers = {
  Query: {
    raidChoice: (_root, args, context) => raidChoice(context, signedIn(context), args),
    rooms: (_root, args, context) => listRooms(context, signedIn(context), args),
    roomResults: (_root, { id }, context) => roomResults(context, id),
    exportRoom: (_root, args, context) => exportRoom(context, args),
  },
  Mutation: {
    deleteRoom: (_root, { id }, context) => deleteRoom(context, signedIn(context), id),
  },
};
