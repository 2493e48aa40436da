export const MAX_CLASS_NAME_LENGTH = 40;
export const MAX_PUPILS = 100;
export const MAX_LIST_LENGTH = 30_000;
