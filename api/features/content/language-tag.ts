export { canonicalLanguage } from '../../platform/checks.ts';
