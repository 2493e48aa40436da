import './lessons.css';

export { followPause, followWork } from './follow-classes.ts';
export { BattleChip } from './battle-chip.tsx';
export { showLessonNotices } from './lesson-notices.tsx';
export { TaskBanner, TaskChip } from './task-banner.tsx';
