import type { Resolvers } from '../../generated/resolvers.ts';
import { type Context, signedIn } from '../../platform/graphql/context.ts';
import { exportBank, exportLosses, importTemplate } from './export-bank.ts';
import { listImports, undoImport } from './history.ts';
import { ProgressBoard } from './progress.ts';
import { importFile, previewImport } from './upload.ts';

/** Callers make their tickets up, so two may hold the same. */
const ownTicket = (context: Context, ticket: string): string => `${signedIn(context).id} ${ticket}`;

export function importResolvers(): Resolvers {
  const progress = new ProgressBoard();
  return {
    Query: {
      previewImport: (_root, { input }, context) => previewImport(context, signedIn(context), input),
      importProgress: (_root, { ticket }, context) => progress.read(ownTicket(context, ticket)),
      imports: (_root, args, context) => listImports(context, signedIn(context), args),
      exportBank: (_root, args, context) => exportBank(context, signedIn(context), args),
      exportLosses: (_root, args, context) => exportLosses(context, signedIn(context), args),
      importTemplate: (_root, args, context) => importTemplate(context, args),
    },
    Mutation: {
      importFile: (_root, { input, ticket }, context) =>
        progress.follow(ticket && ownTicket(context, ticket), (report) =>
          importFile(context, signedIn(context), input, report),
        ),
      undoImport: (_root, { id }, context) => undoImport(context, signedIn(context), id),
    },
  };
}
