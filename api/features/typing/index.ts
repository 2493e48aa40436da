export { drawPhrase } from './draw-phrase.ts';
export { newRun, runView } from './start-typing.ts';
export { whyUnranked } from './typing-result.ts';
export { typingScore } from './typing-score.ts';
