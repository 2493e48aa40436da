import type { VNode } from 'preact';
import { percentOf } from '../../../rules/typing/run.ts';
import type { TypingResultFragment } from '../../net/generated/operations.ts';
import { useNotation, useText } from '../../shell/shell.ts';
import { GAME_OVER_TEXT } from '../../text/game-over.ts';
import { Figure } from '../../ui/figure.tsx';
import { Icon } from '../../ui/icon.tsx';
import { SpeedChart } from './speed-chart.tsx';
import './typing-details.css';

export function TypingFigures({ run }: { run: TypingResultFragment }): VNode {
  const text = useText(GAME_OVER_TEXT);
  return (
    <>
      <Figure label={text.speed} icon="lightning">
        {Math.round(run.wordsPerMinute)} <small>{text.speedUnit}</small>
      </Figure>
      <Figure label={text.accuracy} icon="target">
        {useNotation().percent(percentOf(run.accuracy))}
      </Figure>
    </>
  );
}

export function TypingDetails({ run }: { run: TypingResultFragment }): VNode {
  const text = useText(GAME_OVER_TEXT);
  const { personalBest, missedKeys } = run;
  return (
    <div class="typing-details">
      <SpeedChart samples={run.speedOverTime} />
      <div class="notes">
        <section>
          <h3>{text.missedKeys}</h3>
          {missedKeys.length === 0 && (
            <p>
              <Icon name="tick" /> {text.noMistakes}
            </p>
          )}
          <ul>
            {missedKeys.map(({ character, misses }) => (
              <li key={character}>
                <kbd class="raised">{character === ' ' ? text.space : character}</kbd> ×{misses}
              </li>
            ))}
          </ul>
        </section>
        {personalBest && (
          <section>
            <h3>
              <Icon name="trophy" /> {personalBest.runId === run.runId ? text.newBest : text.personalBest}
            </h3>
            <p>{text.bestRun(personalBest.score, Math.round(personalBest.wordsPerMinute))}</p>
          </section>
        )}
      </div>
    </div>
  );
}
