export { allowanceOf, lockAllowance, mostGenerousOf, readAllowance, READS_TRANSCRIPTS } from './allowance.ts';
export { PAUSE_PATH, pauseRoute } from './pause-route.ts';
export {
  currentPause,
  endPause,
  excuseStop,
  msLeftOf,
  pausesSince,
  playedMs,
  startingIn,
  steadyStartOf,
} from './pauses.ts';
