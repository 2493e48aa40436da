export { gameView } from './game-view.ts';
export { mastermindScore } from './mastermind-score.ts';
export { emptyBoard } from './start-mastermind.ts';
