import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { markHintsSeen, markProfileSeen, unseenHints } from './notices.ts';
import { readProfile } from './read-profile.ts';
import { declineScore, scoreStatus } from './score-status.ts';
import { readUnfinished } from './unfinished.ts';

export const profileResolvers: Resolvers = {
  Query: {
    profile: (_root, _args, context) => readProfile(context, signedIn(context)),
    unseenHints: (_root, _args, context) => unseenHints(context, signedIn(context)),
    unfinished: (_root, _args, context) => readUnfinished(context, signedIn(context)),
    scoreStatus: (_root, { id }, context) => scoreStatus(context, signedIn(context), id),
  },
  Mutation: {
    declineScore: (_root, { id }, context) => declineScore(context, signedIn(context), id),
    markHintsSeen: (_root, { hints }, context) => markHintsSeen(context, signedIn(context), hints),
    markProfileSeen: (_root, args, context) => markProfileSeen(context, signedIn(context), args),
  },
};
