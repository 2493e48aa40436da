import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { findGap } from './gap.ts';

export const detourResolvers: Resolvers = {
  Query: {
    gap: (_root, args, context) => findGap(context, signedIn(context), args),
  },
};
