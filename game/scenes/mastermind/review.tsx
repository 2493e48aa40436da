import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MASTERMIND_LEVELS } from '../../../rules/mastermind/game.ts';
import type { FinishedGame, ReviewedRow } from '../../../rules/mastermind/review.ts';
import type { BoardFragment } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Loading } from '../../ui/loading.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { CheckedGuess, Code } from './gems.tsx';
import { runsOf } from './runs.ts';
import './review.css';

/** Null while it is worked out. The solver runs in a worker, so that it stalls neither server nor page. */
function useReview({ colors, secret, rows, level }: BoardFragment): ReviewedRow[] | null {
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

function Contradictions({ rows }: { rows: number[] }): VNode {
  const text = useText(MASTERMIND_TEXT);
  if (rows.length === 0) return <span class="none">{text.noRow}</span>;
  return (
    <span class="contradicts">
      <Icon name="warning" /> {runsOf(rows.map((row) => row + 1))}
    </span>
  );
}

function ReviewTable({ game, review }: { game: BoardFragment; review: ReviewedRow[] }): VNode {
  const text = useText(MASTERMIND_TEXT);
  const secrets = review[0]?.possibleBefore ?? 1;
  return (
    <table>
      <caption>{text.reviewNote(secrets)}</caption>
      <thead>
        <tr>
          <th colSpan={2}>{text.yourGuess}</th>
          <th>{text.possible}</th>
          <th>{text.contradicts}</th>
          <th>{text.solver}</th>
        </tr>
      </thead>
      <tbody>
        {review.map(({ possibleAfter, contradicts, solverGuess }, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            <td>
              <div class="guess">{game.rows[index] && <CheckedGuess row={game.rows[index]} />}</div>
            </td>
            <td>
              <b>{possibleAfter}</b>
              {/* A row divides what is left, so on a linear scale every bar but the first would be empty. */}
              <span class="left" style={{ '--share': Math.log(possibleAfter) / Math.log(secrets) }} />
            </td>
            <td>
              <Contradictions rows={contradicts} />
            </td>
            <td class="solver">
              <Code colors={solverGuess} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Review({ game, onBack }: { game: BoardFragment; onBack: () => void }): VNode {
  const text = useText(MASTERMIND_TEXT);
  const heading = useFocus<HTMLHeadingElement>();
  const review = useReview(game);
  return (
    <section class="review plaque">
      <div class="review-head">
        <h2 tabIndex={-1} ref={heading}>
          {text.review}
        </h2>
        <div role="group" aria-label={text.secretWas}>
          {text.secretWas}
          {game.secret && <Code colors={game.secret} />}
        </div>
        <Button onClick={onBack}>{text.back}</Button>
      </div>
      {review ? <ReviewTable game={game} review={review} /> : <Loading />}
    </section>
  );
}
