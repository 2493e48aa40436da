import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { exportRoom } from './export-room.ts';
import { roomResults } from './results.ts';
import { deleteRoom, listRooms } from './rooms.ts';

export const roomResultResolvers: Resolvers = {
  Query: {
    rooms: (_root, args, context) => listRooms(context, signedIn(context), args),
    roomResults: (_root, { id }, context) => roomResults(context, id),
    exportRoom: (_root, args, context) => exportRoom(context, args),
  },
  Mutation: {
    deleteRoom: (_root, { id }, context) => deleteRoom(context, signedIn(context), id),
  },
};
