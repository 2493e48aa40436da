/** Of an admin's reason for declining to delete a pupil's data. */
export const MAX_REASON_LENGTH = 300;
