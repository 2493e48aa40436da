import type { EntityManager } from 'typeorm';
import type { AssignmentRow } from '../../entities/assignment.ts';
import type { Subject } from '../../generated/schema.ts';
import { withQuestions } from '../content/subjects.ts';

/** Those that can still be played. They were checked when they were set, so a class keeps them if it changes hands. */
export const assignedSubjects = (manager: EntityManager, { id }: AssignmentRow): Promise<Subject[]> =>
  withQuestions(
    manager,
    '(SELECT subject_ids FROM assignments WHERE assignments.id = $1) ? subjects.id::text',
    id,
  );
