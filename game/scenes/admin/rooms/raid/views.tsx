// What the panel shows of a round, of a player, and of the cell where they meet.
import type { VNode } from 'preact';
import { useText } from '../../../../shell/shell.ts';
import { RAID_DESK_TEXT } from '../../../../text/admin/raid.ts';
import { RESULTS_TEXT } from '../../../../text/admin/results.ts';
import { ROOMS_TEXT } from '../../../../text/admin/rooms.ts';
import { Button } from '../../../../ui/button.tsx';
import { useAddress } from '../../results/address.ts';
import { AnswerBars } from '../../results/first-answers.tsx';
import { Asked } from '../../results/question-parts.tsx';
import { OneTry } from '../../results/tries.tsx';
import { CellSign, useRoundNote } from './raid-grid.tsx';
import type { Player, Results, Round } from './results.ts';

function RoundQuestion({ round }: { round: Round }): VNode {
  const { hiddenWhileOpen } = useText(RAID_DESK_TEXT);
  const note = useRoundNote()(round);
  return (
    <>
      {note && <p class="results-remark">{note}</p>}
      {round.question ? <Asked question={round.question} /> : <p class="admin-note">{hiddenWhileOpen}</p>}
    </>
  );
}

export function RoundView({ results, round }: { results: Results; round: Round }): VNode {
  const text = useText(RAID_DESK_TEXT);
  const { question, state, rightCount, countedCount } = round;
  const cells = results.players.flatMap((player) => player.cells[round.place] ?? []);
  const silent = cells.filter((cell) => cell.state === 'NO_ANSWER').length;
  return (
    <>
      <RoundQuestion round={round} />
      {question && (
        <>
          <p class="admin-note">
            {state === 'SKIPPED' ? text.countsForNothing : text.wereRight(rightCount, countedCount)}
            {silent > 0 && ` · ${text.states.NO_ANSWER}: ${silent}`}
          </p>
          <AnswerBars
            question={question}
            tries={cells.flatMap(({ answer }) => answer ?? [])}
            onAccept={null}
          />
        </>
      )}
    </>
  );
}

function Answered({ player, round }: { player: Player; round: Round }): VNode {
  const { states } = useText(RAID_DESK_TEXT);
  const { question, number, firstNumber } = round;
  const { state, answer } = player.cells[round.place] ?? {};
  return (
    <div class="results-answered">
      <h3>{useText(RESULTS_TEXT).question(number)}</h3>
      <RoundQuestion round={round} />
      {question && answer ? (
        <ul class="results-tries">
          <OneTry {...{ question, answer }} isFirst={!firstNumber} onAccept={null} />
        </ul>
      ) : (
        state && (
          <p>
            <CellSign state={state} /> {states[state]}
          </p>
        )
      )}
    </div>
  );
}

export function CellView({ player, round }: { player: Player; round: Round }): VNode {
  const text = useText(RESULTS_TEXT);
  const { pick } = useAddress();
  return (
    <>
      <Answered {...{ player, round }} />
      <div class="row-actions">
        <Button onClick={() => pick({ pupil: player.id })}>{text.allAnswers}</Button>
        <Button onClick={() => pick({ question: String(round.number) })}>{text.wholeClass}</Button>
      </div>
    </>
  );
}

export function PlayerView({ results, player }: { results: Results; player: Player }): VNode {
  const text = { ...useText(RESULTS_TEXT), ...useText(ROOMS_TEXT) };
  const { team: teamLabel, rightFirst } = useText(RAID_DESK_TEXT);
  const { rightCount, askedCount, schoolId, isGuest, team, attendance } = player;
  const facts = [
    isGuest && text.guest,
    schoolId && `${text.schoolId}: ${schoolId}`,
    team && `${teamLabel} ${team}`,
    attendance === 'REMOVED' && text.removed,
  ];
  return (
    <>
      <p class="results-mark">
        <b>{rightCount}</b> / {askedCount} <small>{[rightFirst, ...facts].filter(Boolean).join(' · ')}</small>
      </p>
      {results.rounds.map(
        (round) => player.cells[round.place]?.state && <Answered key={round.number} {...{ player, round }} />,
      )}
    </>
  );
}
