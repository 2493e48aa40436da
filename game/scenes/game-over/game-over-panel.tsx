import type { VNode } from 'preact';
import { isRanked } from '../../../rules/battle/kinds.ts';
import type { Query } from '../../shell/router.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_KIND_TEXT } from '../../text/battle-kinds.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { GAME_OVER_TEXT } from '../../text/game-over.ts';
import { LEARNING_TEXT } from '../../text/learning.ts';
import { Button } from '../../ui/button.tsx';
import { Figure } from '../../ui/figure.tsx';
import type { Scenery } from '../../ui/ground.tsx';
import { KeyPractice } from '../../ui/key-practice.tsx';
import { TaskProgress } from '../../ui/lessons/lazy.tsx';
import { Page } from '../../ui/page.tsx';
import { ProfileNews } from '../../ui/profile-news.tsx';
import { RecordQuestion } from '../../ui/record-question.tsx';
import './game-over.css';
import type { GameResult } from './results.ts';
import { ReviewPage } from './review-page.tsx';
import { TypingDetails, TypingFigures } from './typing-details.tsx';

/** `again` is the Menu's query for another go, if this screen offers none of its own. */
function Unranked({ why, again }: { why: string; again?: Query }): VNode {
  const { router } = useShell();
  const text = useText(BATTLE_KIND_TEXT);
  return (
    <div class="record-question">
      <h2>{why}</h2>
      {again && (
        <Button primary onClick={() => router.replace('/', again)}>
          {text.playAgain}
        </Button>
      )}
      <Button primary={!again} onClick={() => router.replace('/', { game: router.param('game') })}>
        {useText(COMMON_TEXT).menu}
      </Button>
    </div>
  );
}

export function GameOverPanel({ result, scenery }: { result: GameResult; scenery: Scenery }): VNode {
  const { player, router } = useShell();
  const text = useText(GAME_OVER_TEXT);
  const { points } = useText(COMMON_TEXT);
  const { reviewMisses, rematchNotRanked } = useText(LEARNING_TEXT);
  const run = result.game === 'TYPING' ? result.run : null;
  const kinds = useText(BATTLE_KIND_TEXT);
  const kind = result.game === 'BATTLE' ? result.battle.kind : null;
  const review = result.game === 'BATTLE' ? result.review : null;
  const misses = review ? review.misses.length + review.withheld : 0;

  function title(): string {
    if (result.game === 'TYPING') return result.isWon ? text.typed : text.fizzled;
    if (result.isWon) return text.victory;
    if (result.battle.withdrawn) return text.withdrawn;
    return kind === 'ENDLESS' ? kinds.climbEnded : text.defeat;
  }

  function nextStep(): VNode {
    if (kind === 'REMATCH') return <Unranked why={rematchNotRanked} />;
    if (run?.whyUnranked === 'PRACTICE') return <Unranked why={kinds.notRanked} />;
    if (run?.whyUnranked) return <p role="status">{text.unranked[run.whyUnranked]}</p>;
    return kind && !isRanked(kind) ? (
      <Unranked why={kinds.notRanked} again={{ game: 'BATTLE', kind: 'PRACTICE' }} />
    ) : (
      <RecordQuestion game={result.game} id={result.id} status={result.status} hasReview={misses > 0} />
    );
  }

  if (review && misses > 0 && router.param('review'))
    return <ReviewPage battleId={result.id} review={review} scenery={scenery} />;

  return (
    <Page title={title()} class={`game-over ${run ? 'typed' : ''}`} scenery={scenery} isStaged={!run}>
      <div class="scroll hanging">
        <div class="sheet">
          <bdi class="player-name">{player.value?.name}</bdi>
          <dl>
            <Figure label={points} icon="star">
              {result.points}
            </Figure>
            {result.game === 'BATTLE' && (
              <Figure label={text.monstersBeaten} icon="sword">
                {kind === 'ENDLESS'
                  ? result.battle.monstersBeaten
                  : text.outOf(result.battle.monstersBeaten, result.battle.monsterCount)}
              </Figure>
            )}
            {run && <TypingFigures run={run} />}
          </dl>
          <TaskProgress id={result.game === 'BATTLE' ? result.battle.assignmentId : run?.assignmentId} />
          <ProfileNews />
          {run && <TypingDetails run={run} />}
          {kind === 'MAIN' && result.isWon && <p>{kinds.unlocked}</p>}
          {nextStep()}
        </div>
      </div>
      {run && (
        <div class="again">
          <Button
            icon="play"
            primary={run.whyUnranked !== null && run.whyUnranked !== 'PRACTICE'}
            onClick={() => router.go('/countdown', { level: run.level, assignment: run.assignmentId })}
          >
            {text.anotherPhrase}
          </Button>
          <KeyPractice level={run.level} />
        </div>
      )}
      {misses > 0 && (
        <div class="again">
          <Button
            icon="book"
            onClick={() => router.go('/game-over', { game: 'BATTLE', id: result.id, review: '1' })}
          >
            {reviewMisses(misses)}
          </Button>
        </div>
      )}
    </Page>
  );
}
