import { useEffect, useState } from 'preact/hooks';
import { MASTERMIND_LEVELS } from '../../../rules/mastermind/game.ts';
import type { FinishedGame, ReviewedRow } from '../../../rules/mastermind/review.ts';
import type { BoardFragment } from '../../net/generated/operations.ts';
import { useShell } from '../../shell/shell.ts';

/** Null while it is worked out. The solver runs in a worker, so that it stalls neither server nor page. */
export function useReview({ colors, secret, rows, level }: BoardFragment): ReviewedRow[] | null {
  const { problem } = useShell();
  const [review, setReview] = useState<ReviewedRow[] | null>(null);
  useEffect(() => {
    if (!secret) return;
    const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<ReviewedRow[]>) => setReview(data);
    worker.onerror = (error) => (problem.value = error);
    const { hintPerPeg } = MASTERMIND_LEVELS[level];
    const game: FinishedGame = { colors, secret, hintPerPeg, guesses: rows.map(({ guess }) => guess) };
    worker.postMessage(game);
    return () => worker.terminate();
  }, [colors, secret, rows, level, problem]);
  return review;
}
