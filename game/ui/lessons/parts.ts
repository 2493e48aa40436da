import './lessons.css';

export { followPause } from './follow-pause.ts';
export { showLessonNotices } from './lesson-notices.tsx';
export { TaskBanner } from './task-banner.tsx';
export { TaskChip } from './task-chip.tsx';
