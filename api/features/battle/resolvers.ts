import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { isEndlessUnlocked } from './endless.ts';
import { findBattle } from './find-battle.ts';
import { playBattle } from './play-battle.ts';
import { saveBattle } from './save-battle.ts';
import { startBattle } from './start-battle.ts';
import { findUnrecordedBattle } from './unrecorded-battle.ts';

export const battleResolvers: Resolvers = {
  Query: {
    battle: (_root, args, context) => findBattle(context, signedIn(context), args),
    unrecordedBattle: (_root, { kind }, context) => findUnrecordedBattle(context, signedIn(context), kind),
    endlessUnlocked: (_root, _args, context) => isEndlessUnlocked(context.db.manager, signedIn(context).id),
  },
  Mutation: {
    startBattle: (_root, args, context) => startBattle(context, signedIn(context), args),
    playBattle: (_root, args, context) => playBattle(context, signedIn(context), args),
    saveBattle: (_root, args, context) => saveBattle(context, signedIn(context), args),
  },
};
