export { checkedLanguage, checkedText } from '../../../platform/checks.ts';
