import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { offerTimeZone } from '../world/time-zone.ts';
import { deleteMyData } from './delete-my-data.ts';
import { myData } from './my-data.ts';
import { loadPolicy, updatePolicy } from './policy.ts';

export const privacyResolvers: Resolvers = {
  Query: {
    schoolPolicy: (_root, _args, { db }) => loadPolicy(db.manager),
    myData: (_root, _args, context) => myData(context, signedIn(context)),
  },
  Mutation: {
    updateSchoolPolicy: (_root, { input }, context) => updatePolicy(context, input),
    async offerTimeZone(_root, { timeZone }, { db }) {
      await offerTimeZone(db.manager, timeZone);
      return loadPolicy(db.manager);
    },
    deleteMyData: (_root, { password }, context) => deleteMyData(context, signedIn(context), password ?? ''),
  },
};
