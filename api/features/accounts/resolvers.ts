import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { requirePolicy } from '../settings/index.ts';
import { blockWord, listBlockedWords, unblockWord } from './blocklist.ts';
import { changePassword } from './change-password.ts';
import { login } from './login.ts';
import { logout } from './logins.ts';
import { playAsGuest } from './play-as-guest.ts';
import { chooseAvatar } from './player.ts';
import { register } from './register.ts';

export const accountResolvers: Resolvers = {
  Query: {
    me: (_root, _args, { caller }) => caller,
    blockedWords: (_root, args, context) => listBlockedWords(context, args),
  },
  Mutation: {
    async register(_root, args, context) {
      await requirePolicy(context.db.manager, 'registrationOpen');
      return register(context, args);
    },
    login: (_root, args, context) => login(context, args),
    async playAsGuest(_root, args, context) {
      await requirePolicy(context.db.manager, 'guestsAllowed');
      return playAsGuest(context, args);
    },
    logout: (_root, { everywhere }, context) => logout(context, everywhere),
    changePassword: (_root, args, context) => changePassword(context, signedIn(context), args),
    chooseAvatar: (_root, { avatar }, context) => chooseAvatar(context, signedIn(context), avatar),
    blockWord: (_root, { word }, context) => blockWord(context, word),
    unblockWord: (_root, { id }, context) => unblockWord(context, id),
  },
};
