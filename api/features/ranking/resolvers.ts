import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { readRanking } from './read-ranking.ts';
import { recordScore } from './record-score.ts';

export const rankingResolvers: Resolvers = {
  Query: {
    ranking: (_root, args, context) => readRanking(context, args),
  },
  Mutation: {
    recordScore: (_root, args, context) => recordScore(context, signedIn(context), args),
  },
};
