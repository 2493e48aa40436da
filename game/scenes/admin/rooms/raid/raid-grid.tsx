import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RaidCellState } from '../../../../net/generated/admin.ts';
import { useText } from '../../../../shell/shell.ts';
import { RAID_DESK_TEXT } from '../../../../text/admin/raid.ts';
import { RESULTS_TEXT } from '../../../../text/admin/results.ts';
import { ROOMS_TEXT } from '../../../../text/admin/rooms.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { type Picked, useAddress } from '../../results/address.ts';
import { type Column, QuestionHeading, QuestionShare, useGridFit } from '../../results/grid-table.tsx';
import { catchwordsOf } from '../../results/results.ts';
import { isInPart, Sign } from '../../results/signs.tsx';
import { useWording } from '../../results/use-wording.ts';
import { PlayerGrid, rowCountOf } from '../people.tsx';
import type { Player, Results, Round } from './results.ts';

/** In rem: what the names and the totals take. */
const OTHERS_WIDTH = 20;

const SIGNS = {
  RIGHT: 'RIGHT_FIRST',
  WRONG: 'WRONG',
  NO_ANSWER: 'NO_ANSWER',
  NOT_THERE: 'NOT_SEEN',
} as const;

/** Least first. */
const SORT_KEYS = {
  right: ({ rightCount }) => rightCount,
  again: ({ comebackRightCount }) => comebackRightCount,
  team: ({ team }) => team ?? 0,
} satisfies Record<string, (player: Player) => number>;

type RaidColumn = Column<Player, keyof typeof SORT_KEYS>;

export const CellSign = ({ state }: { state: RaidCellState }): VNode => <Sign state={SIGNS[state]} />;

/** What sets a round apart, if anything does. */
export function useRoundNote(): (round: Round) => string {
  const text = useText(RAID_DESK_TEXT);
  return ({ state, firstNumber }) =>
    [firstNumber && text.comebackOf(firstNumber), state !== 'REVEALED' && text.rounds[state]]
      .filter(Boolean)
      .join(' · ');
}

function signOf({ state, firstNumber }: Round): ComponentChildren {
  if (state !== 'REVEALED') return <Icon name={state === 'OPEN' ? 'eye' : 'skip'} />;
  return (
    firstNumber && (
      <>
        <Icon name="undo" /> {firstNumber}
      </>
    )
  );
}

export function Legend({ results: { rounds, players } }: { results: Results }): VNode {
  const text = useText(RAID_DESK_TEXT);
  const [{ inPart }, { share }] = [useText(RESULTS_TEXT), useWording()];
  const keys: [isShown: unknown, sign: VNode, meaning: string][] = [
    ...(Object.keys(SIGNS) as RaidCellState[]).map((state): [true, VNode, string] => [
      true,
      <CellSign state={state} />,
      text.states[state],
    ]),
    [
      players.some(({ cells }) => cells.some(({ answer }) => answer && isInPart(answer))),
      <span class="result-share">{share(0.5)}</span>,
      inPart,
    ],
    [rounds.some(({ firstNumber }) => firstNumber), <Icon name="undo" />, text.comeback],
    [rounds.some(({ state }) => state === 'SKIPPED'), <Icon name="skip" />, text.rounds.SKIPPED],
    [rounds.some(({ state }) => state === 'OPEN'), <Icon name="eye" />, text.rounds.OPEN],
  ];
  return (
    <div class="results-legend">
      <ul aria-hidden="true">
        {keys.map(
          ([isShown, sign, meaning]) =>
            Boolean(isShown) && (
              <li key={meaning}>
                {sign} {meaning}
              </li>
            ),
        )}
      </ul>
    </div>
  );
}

interface GridProps {
  results: Results;
  picked: Picked;
}

function useRoundColumns({ results: { rounds }, picked }: GridProps, hasCatchwords: boolean): RaidColumn[] {
  const text = useText(RAID_DESK_TEXT);
  const [{ inPart }, wording, noteOn, { pick }] = [
    useText(RESULTS_TEXT),
    useWording(),
    useRoundNote(),
    useAddress(),
  ];
  const catchwords = useMemo(() => {
    const questions = rounds.flatMap(({ question, firstNumber }) => (!firstNumber && question) || []);
    const words = hasCatchwords ? catchwordsOf(questions) : [];
    return new Map(questions.map(({ number }, place) => [number, words[place]]));
  }, [rounds, hasCatchwords]);
  return rounds.map((round) => {
    const { number, place, question, state } = round;
    const key = String(number);
    return {
      key,
      class: `question ${picked.question === key ? 'picked' : ''} ${state === 'SKIPPED' ? 'left-out' : ''}`,
      header: (
        <QuestionHeading
          {...{ number, question }}
          note={noteOn(round)}
          sign={signOf(round)}
          onPick={() => pick({ question: key })}
        >
          {catchwords.get(number)}
        </QuestionHeading>
      ),
      cell({ id, cells }) {
        const cell = cells[place];
        if (!cell?.state) return <span class="unseen">{noteOn(round)}</span>;
        const share = cell.answer && isInPart(cell.answer) && wording.share(cell.answer.share);
        return (
          <button
            type="button"
            tabIndex={-1}
            aria-label={share ? `${share}, ${inPart}` : text.states[cell.state]}
            aria-current={picked.pupil === id && picked.question === key}
            onClick={() => pick({ pupil: id, question: key })}
          >
            {share ? <span class="result-share">{share}</span> : <CellSign state={cell.state} />}
          </button>
        );
      },
      footer: <QuestionShare share={round.share} hasRoom={hasCatchwords} />,
    };
  });
}

function useTotalColumns({ room, rounds, players }: Results): RaidColumn[] {
  const text = useText(RAID_DESK_TEXT);
  const { share } = useWording();
  const score = (right: number, asked: number): ComponentChildren =>
    asked > 0 && (
      <>
        <b>{right}</b> <small>/ {asked}</small>
      </>
    );
  const columns: (RaidColumn | false)[] = [
    {
      ...{ key: 'right', class: 'number', sorts: 'right', header: text.rightFirst },
      cell: ({ rightCount, askedCount }) => score(rightCount, askedCount),
      footer: <b>{share(room.raid?.rightShare ?? null)}</b>,
    },
    rounds.some(({ firstNumber }) => firstNumber) && {
      ...{ key: 'again', class: 'number quiet', sorts: 'again', header: text.again },
      cell: ({ comebackRightCount, comebackCount }) => score(comebackRightCount, comebackCount),
    },
    players.some(({ team }) => team) && {
      ...{ key: 'team', class: 'number quiet', sorts: 'team', header: text.team },
      cell: ({ team }) => team,
    },
  ];
  return columns.filter((column) => column !== false);
}

export function RaidGrid(props: GridProps): VNode {
  const { results, picked } = props;
  const text = useText(ROOMS_TEXT);
  const { players } = results;
  const { box, hasCatchwords, totalsLead } = useGridFit(
    rowCountOf(players),
    results.rounds.length,
    OTHERS_WIDTH,
  );
  const [totals, rounds] = [useTotalColumns(results), useRoundColumns(props, hasCatchwords)];
  return (
    <PlayerGrid
      {...{ players, box }}
      sortKeys={SORT_KEYS}
      columns={totalsLead ? [...totals.slice(0, 1), ...rounds, ...totals.slice(1)] : [...rounds, ...totals]}
      footer={text.right}
      pickedId={picked.pupil}
    />
  );
}
