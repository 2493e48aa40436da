import { type FinishedGame, reviewGame } from '../../../rules/mastermind/review.ts';

addEventListener('message', ({ data }: MessageEvent<FinishedGame>) => postMessage(reviewGame(data)));
