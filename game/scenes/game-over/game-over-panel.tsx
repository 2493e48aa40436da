import type { VNode } from 'preact';
import { isRanked } from '../../../rules/battle/kinds.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_KIND_TEXT } from '../../text/battle-kinds.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { GAME_OVER_TEXT } from '../../text/game-over.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorLine } from '../../ui/field.tsx';
import { Figure } from '../../ui/figure.tsx';
import type { Scenery } from '../../ui/ground.tsx';
import { Page } from '../../ui/page.tsx';
import { ProfileNews } from '../../ui/profile-news.tsx';
import { RecordQuestion } from '../../ui/record-question.tsx';
import './game-over.css';
import type { GameResult } from './results.ts';
import { TypingDetails, TypingFigures } from './typing-details.tsx';

function AfterPractice(): VNode {
  const { router } = useShell();
  const text = useText(BATTLE_KIND_TEXT);
  return (
    <div class="record-question">
      <h2>{text.notRanked}</h2>
      <Button primary onClick={() => router.replace('/', { game: 'BATTLE', kind: 'PRACTICE' })}>
        {text.playAgain}
      </Button>
      <Button onClick={() => router.replace('/', { game: 'BATTLE' })}>{useText(COMMON_TEXT).menu}</Button>
    </div>
  );
}

export function GameOverPanel({ result, scenery }: { result: GameResult; scenery: Scenery }): VNode {
  const { player, router } = useShell();
  const text = useText(GAME_OVER_TEXT);
  const { points } = useText(COMMON_TEXT);
  const run = result.game === 'TYPING' ? result.run : null;
  const kinds = useText(BATTLE_KIND_TEXT);
  const kind = result.game === 'BATTLE' ? result.battle.kind : null;
  const defeat = kind === 'ENDLESS' ? kinds.climbEnded : text.defeat;
  const title = run ? text.typed : result.isWon ? text.victory : defeat;

  function nextStep(): VNode {
    if (run?.recordable === false) return <ErrorLine>{text.tooFast}</ErrorLine>;
    return kind && !isRanked(kind) ? <AfterPractice /> : <RecordQuestion game={result.game} id={result.id} />;
  }

  return (
    <Page title={title} class={`game-over ${run ? 'typed' : ''}`} scenery={scenery} isStaged={!run}>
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
          <ProfileNews />
          {run && <TypingDetails run={run} />}
          {kind === 'MAIN' && result.isWon && <p>{kinds.unlocked}</p>}
          {nextStep()}
        </div>
      </div>
      {run && (
        <Button icon="play" class="again" onClick={() => router.go('/countdown', { level: run.level })}>
          {text.anotherPhrase}
        </Button>
      )}
    </Page>
  );
}
