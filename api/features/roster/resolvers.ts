import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { accountsInCare } from '../classes/index.ts';
import { ProgressBoard } from '../import/index.ts';
import { correctPupilRecord, enrolPupils, schoolGroups } from './groups.ts';
import { importRoster } from './import-roster.ts';
import { previewRoster } from './preview.ts';

export function rosterResolvers(): Resolvers {
  const progress = new ProgressBoard();
  return {
    Query: {
      previewRoster: (_root, args, context) => previewRoster(context, args),
      rosterProgress: (_root, { ticket }, context) => progress.read(`${signedIn(context).id} ${ticket}`),
      schoolGroups: (_root, _args, context) => schoolGroups(context),
      accountsInCare: (_root, { classId }, context) =>
        accountsInCare(context.db.manager, signedIn(context), classId),
    },
    Mutation: {
      importRoster: (_root, { ticket, ...args }, context) =>
        progress.follow(ticket && `${signedIn(context).id} ${ticket}`, (report) =>
          importRoster(context, args, report),
        ),
      enrolPupils: (_root, args, context) => enrolPupils(context, signedIn(context), args),
      correctPupilRecord: (_root, args, context) => correctPupilRecord(context, args),
    },
  };
}
