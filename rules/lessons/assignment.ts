export const MAX_TITLE_LENGTH = 60;
export const GOAL_RANGE = { min: 1, max: 500 };
export const MAX_CHOSEN = 200;

/** A phrase counts towards a goal when this share of its letters is right. */
export const DECENT_ACCURACY = 0.9;
