export { linkTo } from './class-link.ts';
export { freeCode, wellFormedClassName } from './edit-classes.ts';
export { classAtCode, guessCode, rememberCode } from './find-by-code.ts';
export { classView } from './read-classes.ts';
export { ownClass, taughtBy } from './own-class.ts';
export { openWorkOf, workSetFor } from './set-work.ts';
export { leaveClasses } from './teachers.ts';
export { nameJudge } from './add-pupils.ts';
export { anyAvatar, AVATARS, checkRoom, withCardPasswords } from './new-pupils.ts';
export {
  accountsInCare,
  bySurname,
  checkedRecord,
  isOnOffer,
  type SchoolAccount,
  schoolAccounts,
  schoolPupilView,
} from './school-accounts.ts';
