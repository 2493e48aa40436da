import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { correctKey, lastMarkChange, leaveOutQuestion, markChanges } from './corrections.ts';
import { exportMarks } from './export-marks.ts';
import { assignmentResults, myResult } from './results.ts';

export const markResolvers: Resolvers = {
  Query: {
    assignmentResults: (_root, { id }, context) => assignmentResults(context, signedIn(context), id),
    myResult: (_root, { assignmentId }, context) => myResult(context, signedIn(context), assignmentId),
    markChanges: (_root, args, context) => markChanges(context, signedIn(context), args),
    lastMarkChange: (_root, _args, context) => lastMarkChange(context),
    exportMarks: (_root, args, context) => exportMarks(context, signedIn(context), args),
  },
  Mutation: {
    correctKey: (_root, args, context) => correctKey(context, signedIn(context), args),
    leaveOutQuestion: (_root, args, context) => leaveOutQuestion(context, signedIn(context), args),
  },
};
