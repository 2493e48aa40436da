import { type EntityManager, IsNull } from 'typeorm';
import { proposeFates } from '../../../rules/classes/school-year.ts';
import { byName } from '../../../rules/lists.ts';
import { ClassRow } from '../../entities/class.ts';
import type { YearPlan } from '../../entities/year.ts';
import type { ClassMove, ClassMoveInput, MutationStartNewYearArgs } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { wellFormedClassName } from '../classes/index.ts';
import { areNamesakes, type ClassSummary, summariesOf } from './archive.ts';
import { leaversOf } from './leavers.ts';

type Move = ClassSummary & ClassMove;

/** Every class that is not archived, with what the admin chose for it, or else what is proposed. */
export async function movesOf(manager: EntityManager, chosen: ClassMoveInput[]): Promise<Move[]> {
  const classes = await summariesOf(manager, await manager.findBy(ClassRow, { archivedAt: IsNull() }));
  classes.sort((one, other) => Number(other.isGroup) - Number(one.isGroup) || byName(one, other));
  const choices = new Map(chosen.map((move) => [move.id, move]));
  return proposeFates(classes).map((proposed, index) => {
    const summary = classes[index] as ClassSummary;
    const { fate = proposed.fate, nextName } = choices.get(summary.id) ?? {};
    return { ...summary, fate, nextName: nextName ?? proposed.nextName };
  });
}

/** A fault in a new name is reported at the field `moves.<id>`. */
function checkedNextName({ id, nextName }: Move): string {
  try {
    return wellFormedClassName(nextName);
  } catch (error) {
    if (error instanceof Failure) error.extensions.field = `moves.${id}`;
    throw error;
  }
}

/** The caller holds `lockArchive`. It does nothing that the admin has not seen: any other class or pupil stays. */
export async function checkedPlan(
  manager: EntityManager,
  { moves: chosen, leaverIds }: MutationStartNewYearArgs,
): Promise<YearPlan> {
  const chosenIds = new Set(chosen.map(({ id }) => id));
  const moves = (await movesOf(manager, chosen)).map((move): Move => {
    if (!chosenIds.has(move.id)) return { ...move, fate: 'KEEP' };
    return move.fate === 'MOVE_UP' ? { ...move, nextName: checkedNextName(move) } : move;
  });
  if (moves.filter(({ id }) => chosenIds.has(id)).length < chosenIds.size)
    throw new Failure('CLASSES_CHANGED');
  const nextYear = moves.filter(({ fate }) => fate === 'KEEP');
  for (const move of moves.filter(({ fate }) => fate === 'MOVE_UP')) {
    const next = { ...move, name: move.nextName };
    if (nextYear.some((other) => areNamesakes(other, next)))
      throw new Failure('CLASS_NAME_TAKEN', { field: `moves.${move.id}` });
    nextYear.push(next);
  }
  const confirmed = new Set(leaverIds);
  return {
    classes: moves
      .filter(({ fate }) => fate !== 'KEEP')
      .map(({ id, fate, nextName }) => ({ id, nextName: fate === 'MOVE_UP' ? nextName : null })),
    leaverIds: (await leaversOf(manager, moves)).map(({ id }) => id).filter((id) => confirmed.has(id)),
  };
}
