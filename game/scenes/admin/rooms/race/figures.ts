// What the parts of a race's page share: its data, and how a run is put.
import { percentOf } from '../../../../../rules/typing/run.ts';
import type { RaceResultsFragment } from '../../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../../shell/shell.ts';
import { RACE_DESK_TEXT } from '../../../../text/admin/race.ts';
import type { Person } from '../people.tsx';

export type Heat = RaceResultsFragment['heats'][number];
export type Racer = Person & RaceResultsFragment['rows'][number];
export type Run = Racer['runs'][number];

type Figure = number | null | undefined;

const NONE = '–';

export const runOf = ({ runs }: Racer, { number }: Heat): Run | undefined =>
  runs.find(({ heat, typedCount }) => heat === number && typedCount > 0);

/** Of those who stayed, and who have that figure. */
export function meanOf(racers: Racer[], figureOf: (racer: Racer) => Figure): number | null {
  const figures = racers.flatMap((racer) => (racer.attendance === 'PLAYED' ? (figureOf(racer) ?? []) : []));
  return figures.length > 0 ? figures.reduce((sum, figure) => sum + figure, 0) / figures.length : null;
}

interface Figures {
  speed: (speed: Figure) => string;
  share: (share: Figure) => string;
  /** What sets a run apart, if anything does. */
  noteOn: (run: Run | undefined, heat: Heat) => string;
}

export function useFigures(): Figures {
  const [text, { number, percent }] = [useText(RACE_DESK_TEXT), useNotation()];
  const share = (value: Figure): string => (value == null ? NONE : percent(percentOf(value)));
  return {
    share,
    speed: (value) => (value == null ? NONE : number(Math.round(value))),
    noteOn(run, { isOpen, letterCount }) {
      if (!run) return isOpen ? text.isOpen : text.nothingTyped;
      if (run.flaw) return text.flaws[run.flaw === 'TOO_FAST' ? 'TOO_FAST' : 'TOO_MANY_MISTAKES'];
      return run.isWhole ? '' : text.inPart(share(run.typedCount / letterCount));
    },
  };
}
