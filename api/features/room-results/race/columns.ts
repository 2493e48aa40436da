import { percentOf } from '../../../../rules/typing/run.ts';
import type * as Api from '../../../generated/schema.ts';
import type { Column } from '../../marks/index.ts';
import type { Words } from '../words.ts';

type PersonColumn = Column<Api.RoomPerson>;

const tenths = (value?: number | null): number | null => (value == null ? null : Math.round(10 * value) / 10);
const percent = (share?: number | null): number | null => (share == null ? null : percentOf(share));

/** The whole race, and then each heat. */
export function raceColumns({ heats, rows }: Api.RaceResults, { race: words }: Words): PersonColumn[] {
  const byPlayer = new Map(rows.map((row) => [row.playerId, row]));
  const hasUsuals = rows.some(({ runs }) => runs.some(({ usualSpeed }) => usualSpeed !== null));
  function heatColumns({ number, letterCount }: Api.RaceHeat): PersonColumn[] {
    const column = (name: string, read: (run: Api.RaceRun) => string | number | null): PersonColumn => [
      `${words.heat} ${number}: ${name}`,
      ({ id }) => {
        const run = byPlayer.get(id)?.runs.find(({ heat, typedCount }) => heat === number && typedCount > 0);
        return run ? read(run) : null;
      },
    ];
    return [
      column(words.speed, ({ wordsPerMinute }) => tenths(wordsPerMinute)),
      column(words.accuracy, ({ accuracy }) => percent(accuracy)),
      column(words.typed, ({ typedCount }) => percent(typedCount / letterCount)),
      ...(hasUsuals ? [column(words.usual, ({ usualSpeed }) => tenths(usualSpeed))] : []),
      column(words.note, ({ flaw }) => flaw && (flaw === 'TOO_FAST' ? words.tooFast : words.tooManyMistakes)),
    ];
  }
  return [
    [words.place, ({ id }) => byPlayer.get(id)?.place ?? null],
    [words.speed, ({ id }) => tenths(byPlayer.get(id)?.wordsPerMinute)],
    [words.accuracy, ({ id }) => percent(byPlayer.get(id)?.accuracy)],
    ...heats.flatMap(heatColumns),
  ];
}
