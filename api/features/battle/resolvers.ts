import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { findBattle, findUnrecordedBattle } from './find-battle.ts';
import { playBattle, saveBattle } from './play-battle.ts';
import { reviewBattle } from './review.ts';
import { isEndlessUnlocked, startBattle } from './start-battle.ts';
import { startRematch } from './start-rematch.ts';

export const battleResolvers: Resolvers = {
  Query: {
    battle: (_root, args, context) => findBattle(context, signedIn(context), args),
    unrecordedBattle: (_root, { kind }, context) => findUnrecordedBattle(context, signedIn(context), kind),
    endlessUnlocked: (_root, _args, context) => isEndlessUnlocked(context.db.manager, signedIn(context).id),
    battleReview: (_root, { battleId }, context) => reviewBattle(context, signedIn(context), battleId),
  },
  Mutation: {
    startBattle: (_root, args, context) => startBattle(context, signedIn(context), args),
    playBattle: (_root, args, context) => playBattle(context, signedIn(context), args),
    saveBattle: (_root, args, context) => saveBattle(context, signedIn(context), args),
    startRematch: (_root, { battleId }, context) => startRematch(context, signedIn(context), battleId),
  },
};
