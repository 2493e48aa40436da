import './lessons.css';

export { followPause } from './follow-pause.ts';
export { showLessonNotices } from './lesson-notices.tsx';
export { TaskBanner, TaskChip } from './task-banner.tsx';
