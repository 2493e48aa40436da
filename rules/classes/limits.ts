export const MAX_CLASS_NAME_LENGTH = 40;
export const MAX_PUPILS = 100;
export const MAX_LIST_LENGTH = 30_000;
export const MAX_ROSTER_PUPILS = 3_000;
/** Of a given name, and of all the surnames. */
export const MAX_RECORD_NAME_LENGTH = 100;
export const MAX_SCHOOL_ID_LENGTH = 64;
