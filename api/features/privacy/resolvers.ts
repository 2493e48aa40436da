import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import {
  declineDeletion,
  deleteMyData,
  grantDeletion,
  listDeletionRequests,
  myDeletion,
  requestDeletion,
  withdrawDeletion,
} from './deletion.ts';
import { myData } from './my-data.ts';

export const privacyResolvers: Resolvers = {
  Query: {
    myData: (_root, _args, context) => myData(context, signedIn(context)),
    myDeletion: (_root, _args, context) => myDeletion(context, signedIn(context)),
    deletionRequests: (_root, _args, context) => listDeletionRequests(context),
  },
  Mutation: {
    deleteMyData: (_root, { password }, context) => deleteMyData(context, signedIn(context), password ?? ''),
    requestDeletion: (_root, { password }, context) => requestDeletion(context, signedIn(context), password),
    withdrawDeletion: (_root, _args, context) => withdrawDeletion(context, signedIn(context)),
    grantDeletion: (_root, { playerId }, context) => grantDeletion(context, playerId),
    declineDeletion: (_root, args, context) => declineDeletion(context, args),
  },
};
