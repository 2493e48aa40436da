export { assignmentView, ownAssignment } from './assignments.ts';
export { readProgress } from './progress.ts';
export { WORK_PATH, workRoute } from './work-route.ts';
