export { isEmpty, type Plan, planImport } from './plan.ts';
export { saveImport } from './save-import.ts';
export { savePlan } from './save-plan.ts';
export { ProgressBoard, type Report } from './progress.ts';
