// An import is saved, and a large deletion carried out, in many transactions. Everyone sees it happen in one, because
// one row says whether all the others show. Whatever reads the bank must do so through these conditions.

/** On a question or a phrase. `coalesce` hides the comparison from the planner, which could expect no row to pass. */
export const SHOWN = `NOT coalesce(import_id = ANY(ARRAY(SELECT id FROM imports WHERE state <> 'WHOLE')), false)`;

export const SUBJECT_SHOWN = `(NOT is_deleted AND ${SHOWN})`;

/** On a question. */
export const NO_DRAFT = '(missing_image IS NULL AND missing_media IS NULL AND NOT awaits_key)';

export const PLAYABLE = `${NO_DRAFT} AND ${SHOWN}`;
