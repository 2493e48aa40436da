import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { classReport } from './class-report.ts';
import { exportReport } from './export-report.ts';
import { pupilReport } from './pupil-report.ts';
import { questionReport } from './question-report.ts';

export const reportResolvers: Resolvers = {
  Query: {
    classReport: (_root, args, context) => classReport(context, signedIn(context), args),
    questionReport: (_root, args, context) => questionReport(context, signedIn(context), args),
    pupilReport: (_root, args, context) => pupilReport(context, signedIn(context), args),
    exportReport: (_root, args, context) => exportReport(context, signedIn(context), args),
  },
};
