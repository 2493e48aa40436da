import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { chantAtShrine } from './chant-at-shrine.ts';
import { finishTyping, typingPausedMs } from './finish-typing.ts';
import { readWeakKeys, startKeyPractice } from './key-practice.ts';
import { startTyping } from './start-typing.ts';
import { findTypingResult } from './typing-result.ts';

export const typingResolvers: Resolvers = {
  Query: {
    typingResult: (_root, { runId }, context) => findTypingResult(context, signedIn(context), runId),
    typingPausedMs: (_root, { runId }, context) => typingPausedMs(context, signedIn(context), runId),
    weakKeys: (_root, _args, context) => readWeakKeys(context, signedIn(context)),
  },
  Mutation: {
    startTyping: (_root, args, context) => startTyping(context, signedIn(context), args),
    finishTyping: (_root, args, context) => finishTyping(context, signedIn(context), args),
    startKeyPractice: (_root, args, context) => startKeyPractice(context, signedIn(context), args),
    chantAtShrine: (_root, args, context) => chantAtShrine(context, signedIn(context), args),
  },
};
