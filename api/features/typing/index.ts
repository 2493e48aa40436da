export { drawPhrase, newRun, runView } from './start-typing.ts';
export { typingScore, whyUnranked } from './typing-result.ts';
