import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { chantAtShrine } from './chant-at-shrine.ts';
import { findGap } from './find-gap.ts';
import { openChest } from './open-chest.ts';

export const detourResolvers: Resolvers = {
  Query: {
    gap: (_root, args, context) => findGap(context, signedIn(context), args),
  },
  Mutation: {
    openChest: (_root, args, context) => openChest(context, signedIn(context), args),
    chantAtShrine: (_root, args, context) => chantAtShrine(context, signedIn(context), args),
  },
};
