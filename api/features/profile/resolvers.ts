import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { markHintsSeen, unseenHints } from './hints.ts';
import { markProfileSeen } from './mark-profile-seen.ts';
import { readProfile } from './read-profile.ts';

export const profileResolvers: Resolvers = {
  Query: {
    profile: (_root, _args, context) => readProfile(context, signedIn(context)),
    unseenHints: (_root, _args, context) => unseenHints(context, signedIn(context)),
  },
  Mutation: {
    markHintsSeen: (_root, { hints }, context) => markHintsSeen(context, signedIn(context), hints),
    markProfileSeen: (_root, args, context) => markProfileSeen(context, signedIn(context), args),
  },
};
