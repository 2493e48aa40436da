import type { VNode } from 'preact';
import { useShell, useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { GAME_OVER_TEXT } from '../../text/game-over.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorLine } from '../../ui/field.tsx';
import { Figure } from '../../ui/figure.tsx';
import type { Scenery } from '../../ui/ground.tsx';
import { Page } from '../../ui/page.tsx';
import { RecordQuestion } from '../../ui/record-question.tsx';
import './game-over.css';
import type { GameResult } from './results.ts';
import { TypingDetails, TypingFigures } from './typing-details.tsx';

export function GameOverPanel({ result, scenery }: { result: GameResult; scenery: Scenery }): VNode {
  const { player, router } = useShell();
  const text = useText(GAME_OVER_TEXT);
  const { points } = useText(COMMON_TEXT);
  const run = result.game === 'TYPING' ? result.run : null;
  const title = run ? text.typed : result.isWon ? text.victory : text.defeat;
  return (
    <Page title={title} class={`game-over ${run ? 'typed' : ''}`} scenery={scenery}>
      <div class="scroll hanging">
        <div class="sheet">
          <bdi class="player-name">{player.value?.name}</bdi>
          <dl>
            <Figure label={points} icon="star">
              {result.points}
            </Figure>
            {result.game === 'BATTLE' && (
              <Figure label={text.monstersBeaten} icon="sword">
                {text.outOf(result.battle.monstersBeaten, result.battle.monsterCount)}
              </Figure>
            )}
            {run && <TypingFigures run={run} />}
          </dl>
          {run && <TypingDetails run={run} />}
          {run?.recordable === false ? (
            <ErrorLine>{text.tooFast}</ErrorLine>
          ) : (
            <RecordQuestion game={result.game} id={result.id} />
          )}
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
