import type { VNode } from 'preact';
import { PEGS } from '../../../rules/mastermind/code.ts';
import { MASTERMIND_LEVELS, ROWS } from '../../../rules/mastermind/game.ts';
import type { BoardFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { CurrentRow } from './current-row.tsx';
import { CheckedGuess } from './gems.tsx';
import type { MastermindPresenter } from './mastermind-presenter.ts';
import './board.css';

function EmptyRow(): VNode {
  return (
    <span class="code">
      {Array.from({ length: PEGS }, (_, index) => (
        <span key={index} class="peg hole" />
      ))}
    </span>
  );
}

export function Board({ presenter, game }: { presenter: MastermindPresenter; game: BoardFragment }): VNode {
  const text = useText(MASTERMIND_TEXT);
  const { rows, level, outcome, colors } = game;
  const current = outcome === 'PLAYING' ? rows.length : null;
  return (
    <div class={`pegboard plaque ${MASTERMIND_LEVELS[level].hintPerPeg ? '' : 'counted'}`}>
      <ol aria-label={text.board}>
        {Array.from({ length: ROWS }, (_, index) => {
          const row = rows[index];
          const isCurrent = index === current;
          return (
            <li
              key={index}
              class={row?.greens === PEGS ? 'solved' : undefined}
              aria-label={text.row(index + 1)}
              aria-current={isCurrent}
              aria-hidden={!row && !isCurrent}
            >
              <b aria-hidden="true">{index + 1}</b>
              {row && <CheckedGuess row={row} />}
              {!row && (isCurrent ? <CurrentRow presenter={presenter} colors={colors} /> : <EmptyRow />)}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
