export const INVITATION_DAYS = 7;
export const MAX_INVITEE_LENGTH = 60;
