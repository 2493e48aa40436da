export { drawPhrase, newRun, runView, textToType } from './start-typing.ts';
export { typingScore, whyUnranked } from './typing-result.ts';
