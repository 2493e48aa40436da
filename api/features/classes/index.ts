export { freeCode, wellFormedClassName } from './edit-classes.ts';
export { classView } from './read-classes.ts';
export { ownClass, taughtBy } from './own-class.ts';
export { workSetFor } from './set-work.ts';
export { leaveClasses } from './teachers.ts';
