import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { deleteMyData, myData } from './my-data.ts';

export const privacyResolvers: Resolvers = {
  Query: {
    myData: (_root, _args, context) => myData(context, signedIn(context)),
  },
  Mutation: {
    deleteMyData: (_root, { password }, context) => deleteMyData(context, signedIn(context), password ?? ''),
  },
};
