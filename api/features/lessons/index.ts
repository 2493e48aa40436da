export { assignmentView, ownAssignment } from './assignments.ts';
export { readLiveLesson } from './live-lesson.ts';
export { readProgress } from './progress.ts';
