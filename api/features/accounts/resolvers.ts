import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { chooseAvatar } from './choose-avatar.ts';
import { login } from './login.ts';
import { logout } from './logins.ts';
import { playAsGuest } from './play-as-guest.ts';
import { register } from './register.ts';

export const accountResolvers: Resolvers = {
  Query: {
    me: (_root, _args, { caller }) => caller,
  },
  Mutation: {
    register: (_root, args, context) => register(context, args),
    login: (_root, args, context) => login(context, args),
    playAsGuest: (_root, { name }, context) => playAsGuest(context, name),
    logout: (_root, { everywhere }, context) => logout(context, everywhere),
    chooseAvatar: (_root, { avatar }, context) => chooseAvatar(context, signedIn(context), avatar),
  },
};
