import './lessons.css';

export { BattleChip } from './battle-chip.tsx';
export { showInvitations } from './invitations.tsx';
export { showLessonNotices } from './lesson-notices.tsx';
export { TaskBanner, TaskChip } from './task-banner.tsx';
