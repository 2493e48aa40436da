import type { Resolvers } from '../../generated/resolvers.ts';
import { exportBank, importTemplate } from './export-bank.ts';
import { listImports, undoImport } from './history.ts';
import { ProgressBoard } from './progress.ts';
import { importFile, previewImport } from './upload.ts';

export function importResolvers(): Resolvers {
  const progress = new ProgressBoard();
  return {
    Query: {
      previewImport: (_root, { input }, context) => previewImport(context, input),
      importProgress: (_root, { ticket }) => progress.read(ticket),
      imports: (_root, args, context) => listImports(context, args),
      exportBank: (_root, args, context) => exportBank(context, args),
      importTemplate: (_root, args) => importTemplate(args),
    },
    Mutation: {
      importFile: (_root, { input, ticket }, context) =>
        progress.follow(ticket, (report) => importFile(context, input, report)),
      undoImport: (_root, { id }, context) => undoImport(context, id),
    },
  };
}
