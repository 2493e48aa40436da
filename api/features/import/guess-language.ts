export { guessLanguage } from '../../../rules/guess-language.ts';
