import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { findMastermind } from './game-view.ts';
import { guessMastermind } from './guess-mastermind.ts';
import { openChest } from './open-chest.ts';
import { startDailyMastermind, startMastermind } from './start-mastermind.ts';

export const mastermindResolvers: Resolvers = {
  Query: {
    mastermind: (_root, { id }, context) => findMastermind(context, signedIn(context), id),
  },
  Mutation: {
    startMastermind: (_root, args, context) => startMastermind(context, signedIn(context), args),
    startDailyMastermind: (_root, _args, context) => startDailyMastermind(context, signedIn(context)),
    guessMastermind: (_root, args, context) => guessMastermind(context, signedIn(context), args),
    openChest: (_root, args, context) => openChest(context, signedIn(context), args),
  },
};
