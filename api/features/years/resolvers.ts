import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { archiveClass, listArchivedClasses, restoreClass } from './archive.ts';
import { eraseLeavers } from './leavers.ts';
import { listEndedYears, previewNewYear, startNewYear } from './new-year.ts';

export { guardArchivedClasses } from './read-only.ts';

export const yearResolvers: Resolvers = {
  Query: {
    archivedClasses: (_root, _args, context) => listArchivedClasses(context, signedIn(context)),
    newYear: (_root, { moves }, context) => previewNewYear(context, moves),
    endedYears: (_root, _args, context) => listEndedYears(context),
  },
  Mutation: {
    archiveClass: (_root, { id }, context) => archiveClass(context, signedIn(context), id),
    restoreClass: (_root, args, context) => restoreClass(context, signedIn(context), args),
    startNewYear: (_root, args, context) => startNewYear(context, args),
    eraseLeavers: (_root, { year }, context) => eraseLeavers(context, year),
  },
};
