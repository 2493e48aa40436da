import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { pauseClass, resumeClass } from './pauses.ts';

export const paceResolvers: Resolvers = {
  Mutation: {
    pauseClass: (_root, { classId }, context) => pauseClass(context, signedIn(context), classId),
    resumeClass: (_root, { classId }, context) => resumeClass(context, signedIn(context), classId),
  },
};
