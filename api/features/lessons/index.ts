export { assignmentView, ownAssignment } from './assignments.ts';
export { readProgress } from './progress.ts';
