import type { VNode } from 'preact';
import { useShell, useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { GAME_OVER_TEXT } from '../../text/game-over.ts';
import { Button } from '../../ui/button.tsx';
import type { Scenery } from '../../ui/ground.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import type { GameOverPresenter } from './game-over-presenter.ts';
import type { GameResult } from './results.ts';
import './game-over.css';

interface GameOverPanelProps {
  presenter: GameOverPresenter;
  result: GameResult;
  scenery: Scenery;
}

export function GameOverPanel({ presenter, result, scenery }: GameOverPanelProps): VNode {
  const text = useText(GAME_OVER_TEXT);
  const { isWon, points, monsters } = result;
  const isRecording = presenter.isRecording.value;
  return (
    <Page title={isWon ? text.victory : text.defeat} class="game-over" scenery={scenery}>
      <div class="scroll hanging">
        <div class="sheet">
          <bdi class="player-name">{useShell().player.value?.name}</bdi>
          <dl>
            <div class="raised">
              <dt>{useText(COMMON_TEXT).points}</dt>
              <dd>
                <Icon name="star" /> {points}
              </dd>
            </div>
            {monsters && (
              <div class="raised">
                <dt>{text.monstersBeaten}</dt>
                <dd>
                  <Icon name="sword" /> {text.outOf(monsters.beaten, monsters.count)}
                </dd>
              </div>
            )}
          </dl>
          <h2>{text.question}</h2>
          <Button primary aria-disabled={isRecording} onClick={() => void presenter.record()}>
            {text.yes}
          </Button>
          <Button disabled={isRecording} onClick={() => presenter.decline()}>
            {text.no}
          </Button>
        </div>
      </div>
    </Page>
  );
}
