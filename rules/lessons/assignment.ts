export const MAX_TITLE_LENGTH = 60;
export const GOAL_RANGE = { min: 1, max: 500 };
export const MAX_CHOSEN = 200;

/** A phrase counts towards a goal when this share of its letters is right. */
export const DECENT_ACCURACY = 0.9;

/** COUNT is practice. The other two give a mark. */
export type AssignmentMode = 'COUNT' | 'ONCE_EACH' | 'UNTIL_RIGHT';

/** How many questions marked work may draw from, and how many it may ask a pupil. */
export const MAX_POOL = 500;
export const PAPER_RANGE = { min: 1, max: 100 };
export const QUESTION_SECONDS_RANGE = { min: 10, max: 3_600 };
