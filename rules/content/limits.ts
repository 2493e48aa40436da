export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const MAX_IMAGE_MEGABYTES = 10;
export const MAX_IMAGE_BYTES = MAX_IMAGE_MEGABYTES * 1024 * 1024;
export const MAX_IMAGE_MEGAPIXELS = 80;
export const MAX_IMAGE_PIXELS = MAX_IMAGE_MEGAPIXELS * 1_000_000;
export const MAX_SUBJECT_NAME_LENGTH = 100;
export const MAX_PHRASE_LENGTH = 500;
export const MAX_DAMAGE = 100_000;

/** Null lets the level set it. */
export const isQuestionDamage = (damage: number | null): boolean =>
  damage === null || (Number.isInteger(damage) && damage >= 1 && damage <= MAX_DAMAGE);
