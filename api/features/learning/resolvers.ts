import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { readWeakKeys, startKeyPractice } from './key-practice.ts';
import { readMastery } from './mastery.ts';
import { reviewBattle } from './review.ts';
import { startRematch } from './start-rematch.ts';

export const learningResolvers: Resolvers = {
  Query: {
    battleReview: (_root, { battleId }, context) => reviewBattle(context, signedIn(context), battleId),
    mastery: (_root, _args, context) => readMastery(context, signedIn(context)),
    weakKeys: (_root, _args, context) => readWeakKeys(context, signedIn(context)),
  },
  Mutation: {
    startRematch: (_root, { battleId }, context) => startRematch(context, signedIn(context), battleId),
    startKeyPractice: (_root, args, context) => startKeyPractice(context, signedIn(context), args),
  },
};
