import type { VNode } from 'preact';
import { ROWS } from '../../../rules/mastermind/game.ts';
import type { BoardFragment } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { Button } from '../../ui/button.tsx';
import { Figure } from '../../ui/figure.tsx';
import { RecordQuestion } from '../../ui/record-question.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { DailyResult } from './daily-result.tsx';
import { Code } from './gems.tsx';
import type { MastermindPresenter } from './mastermind-presenter.ts';
import './result.css';

function Figures({ game }: { game: BoardFragment }): VNode {
  return (
    <dl>
      <Figure label={useText(COMMON_TEXT).points} icon="star">
        {game.score}
      </Figure>
      <Figure label={useText(MASTERMIND_TEXT).guesses} icon="target">
        {game.rows.length} / {ROWS}
      </Figure>
    </dl>
  );
}

export function MissedSecret({ game }: { game: BoardFragment }): VNode | null {
  const text = useText(MASTERMIND_TEXT);
  if (game.outcome !== 'LOST' || !game.secret) return null;
  return (
    <div class="secret raised" role="group" aria-label={text.secretWas}>
      <p>{text.secretWas}</p>
      <Code colors={game.secret} />
    </div>
  );
}

/** The Winner and Loser screens. */
export function Result({ presenter, game }: { presenter: MastermindPresenter; game: BoardFragment }): VNode {
  const { player, router } = useShell();
  const text = useText(MASTERMIND_TEXT);
  const heading = useFocus<HTMLHeadingElement>();
  const isWon = game.outcome === 'WON';

  function playAgain(): void {
    if (game.assignmentId) void presenter.startAssigned(game.assignmentId);
    else if (isWon) router.go('/', { game: 'MASTERMIND' });
    else presenter.start(game.colors, game.level);
  }

  return (
    <section class="ending scroll hanging">
      <h2 class="verdict" tabIndex={-1} ref={heading}>
        {isWon ? text.won : text.lost}
      </h2>
      <bdi>{player.value?.name}</bdi>
      {isWon && <Figures game={game} />}
      <MissedSecret game={game} />
      {game.day && <DailyResult game={game} />}
      {!game.day && isWon && (
        <RecordQuestion game="MASTERMIND" id={game.id} status={presenter.scoreStatus.value} />
      )}
      <div class="button-row onward">
        <Button icon="eye" onClick={() => presenter.showReview(true)}>
          {text.review}
        </Button>
        {!game.day && (
          <Button icon="play" primary={!isWon} onClick={playAgain}>
            {text.playAgain}
          </Button>
        )}
      </div>
    </section>
  );
}
