// Which mutations are news to a class. Joining one and rooms publish their own, and the desk's check finds any other.
import type { GraphQLSchema } from 'graphql';
import type { Mutation } from '../../generated/schema.ts';
import { wrapFields } from '../../platform/graphql/root-fields.ts';
import { isUuid } from '../../platform/ids.ts';
import { CLASSES_TOPIC, classTopic } from '../../platform/push/topics.ts';

type Names = ReadonlySet<keyof Mutation>;

/** These call their class `id`. Any with a `classId` or `classIds` needs no listing. */
const OF_A_CLASS: Names = new Set(['renameClass', 'handOverClass', 'archiveClass', 'deleteClass']);

/** These make a class, or reach some that they do not name. */
const OF_ANY_CLASS: Names = new Set([
  ...(['createClass', 'restoreClass', 'importRoster', 'startNewYear', 'eraseLeavers'] as const),
  ...(['mergePlayers', 'deletePlayer', 'grantDeletion'] as const),
  ...([
    'updateAssignment',
    'extendAssignment',
    'deleteAssignment',
    'correctKey',
    'leaveOutQuestion',
  ] as const),
  ...(['deleteQuestions', 'changeQuestions', 'deleteSubject', 'undoImport'] as const),
]);

export function publishClassChanges(schema: GraphQLSchema): void {
  wrapFields([schema.getMutationType()], (field, resolve) => {
    const name = field.name as keyof Mutation;
    const naming = OF_A_CLASS.has(name) ? 'id' : field.args.find((arg) => /^classIds?$/.test(arg.name))?.name;
    if (!naming && !OF_ANY_CLASS.has(name)) return resolve;
    return (source, args: Record<string, string | string[] | undefined>, context, info) => {
      const topics = naming ? [args[naming] ?? []].flat().filter(isUuid).map(classTopic) : [CLASSES_TOPIC];
      for (const topic of topics) context.outbox.add(topic);
      return resolve(source, args, context, info);
    };
  });
}
