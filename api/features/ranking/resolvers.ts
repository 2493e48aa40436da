import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { requirePolicy } from '../settings/index.ts';
import { readClassRanking, showClassRanking } from './class-ranking.ts';
import { readRanking } from './read-ranking.ts';
import { recordScore } from './record-score.ts';

export const rankingResolvers: Resolvers = {
  Query: {
    async ranking(_root, args, context) {
      if (context.caller?.role !== 'ADMIN') await requirePolicy(context.db.manager, 'rankingsPublic');
      return readRanking(context, args);
    },
    classRanking: (_root, args, context) => readClassRanking(context, signedIn(context), args),
  },
  Mutation: {
    showClassRanking: (_root, args, context) => showClassRanking(context, signedIn(context), args),
    recordScore: (_root, args, context) => recordScore(context, signedIn(context), args),
  },
};
