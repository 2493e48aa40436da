export { ownClass, taughtBy } from './own-class.ts';
export { workSetFor } from './set-work.ts';
export { leaveClasses } from './teachers.ts';
