import { plainText } from '../../../../rules/questions/formatting.ts';
import { readableText } from '../../../../rules/questions/question.ts';
import type * as Api from '../../../generated/schema.ts';
import type { Column } from '../../marks/index.ts';
import type { Words } from '../words.ts';

type PersonColumn = Column<Api.RoomPerson>;

/** The totals, then how each round went, and then what was given in each, under its question. */
export function raidColumns({ rounds, rows }: Api.RaidResults, words: Words): PersonColumn[] {
  const byPlayer = new Map(rows.map((row) => [row.playerId, row]));
  const total = (header: string, count: Extract<keyof Api.RaidRow, `${string}Count`>): PersonColumn => [
    header,
    ({ id }) => byPlayer.get(id)?.[count] ?? null,
  ];
  const shown = rounds.flatMap(({ number, state, firstNumber, question }, place) => {
    const notes = [firstNumber && words.comebackOf(firstNumber), state === 'SKIPPED' && words.skipped];
    const note = notes.filter(Boolean).join(', ');
    const cellOf = ({ id }: Api.RoomPerson): Api.RaidCell | undefined => byPlayer.get(id)?.cells[place];
    const name = `${words.question} ${number}${note && ` (${note})`}`;
    return state === 'OPEN' ? [] : { name, question, cellOf };
  });
  return [
    total(words.states.RIGHT, 'rightCount'),
    total(words.outOf, 'askedCount'),
    ...(rounds.some(({ firstNumber }) => firstNumber)
      ? [total(words.comebacksRight, 'comebackRightCount'), total(words.comebacks, 'comebackCount')]
      : []),
    ...shown.map(({ name, cellOf }): PersonColumn => [
      name,
      (person) => {
        const state = cellOf(person)?.state;
        return state ? words.states[state] : null;
      },
    ]),
    ...shown.map(({ name, question, cellOf }): PersonColumn => [
      question ? `${name}: ${plainText(readableText(question), true)}` : name,
      (person) =>
        cellOf(person)
          ?.answer?.formattedGiven.map((line) => plainText(line, true))
          .join(' | ') ?? null,
    ]),
  ];
}
