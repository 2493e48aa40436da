import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { readMastery } from './mastery.ts';

export const answerResolvers: Resolvers = {
  Query: {
    mastery: (_root, _args, context) => readMastery(context, signedIn(context)),
  },
};
