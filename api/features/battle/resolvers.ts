import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { findBattle } from './find-battle.ts';
import { playBattle } from './play-battle.ts';
import { saveBattle } from './save-battle.ts';
import { startBattle } from './start-battle.ts';
import { findUnrecordedBattle } from './unrecorded-battle.ts';

export const battleResolvers: Resolvers = {
  Query: {
    battle: (_root, { id }, context) => findBattle(context, signedIn(context), id),
    unrecordedBattle: (_root, _args, context) => findUnrecordedBattle(context, signedIn(context)),
  },
  Mutation: {
    startBattle: (_root, args, context) => startBattle(context, signedIn(context), args),
    playBattle: (_root, args, context) => playBattle(context, signedIn(context), args),
    saveBattle: (_root, args, context) => saveBattle(context, signedIn(context), args),
  },
};
