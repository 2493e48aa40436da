import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { findBattle } from './find-battle.ts';
import { playBattle } from './play-battle.ts';
import { saveBattle } from './save-battle.ts';
import { startBattle } from './start-battle.ts';

export const battleResolvers: Resolvers = {
  Query: {
    battle: (_root, { id }, context) => findBattle(context, signedIn(context), id),
  },
  Mutation: {
    startBattle: (_root, args, context) => startBattle(context, signedIn(context), args),
    playBattle: (_root, args, context) => playBattle(context, signedIn(context), args),
    saveBattle: (_root, args, context) => saveBattle(context, signedIn(context), args),
  },
};
