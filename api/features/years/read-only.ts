// The one place that keeps an archived class from being changed, whichever mutation names it or its work.
import type { GraphQLSchema } from 'graphql';
import type { EntityManager } from 'typeorm';
import type { Mutation, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { wrapFields } from '../../platform/graphql/root-fields.ts';
import { isUuid } from '../../platform/ids.ts';
import { ownClass } from '../classes/index.ts';

const ARCHIVE_LOCK = 0x59454152;

/** Waits for the changes to classes that are under way, and holds off others. Take it before any other lock. */
export async function lockArchive(manager: EntityManager): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock($1)', [ARCHIVE_LOCK]);
}

const EXEMPT: (keyof Mutation)[] = [
  ...(['archiveClass', 'restoreClass'] as const),
  // Results must be able to pass to a new teacher.
  ...(['handOverClass', 'addClassTeacher', 'removeClassTeacher'] as const),
  // A pupil's, which `workSetFor` refuses while it holds their classes.
  ...(['startBattle', 'startAssignedTyping', 'startAssignedMastermind'] as const),
];

const namesClassOrWork = (field: string, argument: string): boolean =>
  /(class|assignment)Ids?$/i.test(argument) || (/^ids?$/.test(argument) && /Class|Assignment/.test(field));

const ARCHIVED = `
SELECT id FROM classes WHERE archived_at IS NOT NULL
  AND id = ANY($1::uuid[] || ARRAY(SELECT class_id FROM assignments WHERE id = ANY($1::uuid[])))`;

async function refuseIfArchived(manager: EntityManager, caller: Player, ids: string[]): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock_shared($1)', [ARCHIVE_LOCK]);
  for (const { id } of await manager.query<{ id: string }[]>(ARCHIVED, [ids])) {
    // Another teacher's is left to the mutation, which answers as it does for an id that names nothing.
    const own = await ownClass(manager, caller, id).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
    });
    if (own) throw new Failure('CLASS_ARCHIVED');
  }
}

export function guardArchivedClasses(schema: GraphQLSchema): void {
  wrapFields([schema.getMutationType()], ({ name, args }, resolve) => {
    const naming = args.filter((argument) => namesClassOrWork(name, argument.name));
    if (naming.length === 0 || EXEMPT.includes(name as keyof Mutation)) return resolve;
    return async (source, given: Record<string, string | string[] | null>, context, info) => {
      const ids = naming.flatMap((argument) => given[argument.name] ?? []).filter(isUuid);
      if (context.caller) await refuseIfArchived(context.db.manager, context.caller, ids);
      return resolve(source, given, context, info);
    };
  });
}
