import type { VNode } from 'preact';
import { useText } from '../../../../shell/shell.ts';
import { RACE_DESK_TEXT } from '../../../../text/admin/race.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { type Column, useGridFit } from '../../results/grid-table.tsx';
import { PlayerGrid, rowCountOf } from '../people.tsx';
import { type Heat, meanOf, type Racer, type Run, runOf, useFigures } from './figures.ts';

/** In rem: what the names and the totals take, with the room that a heat needs beyond a question's. */
const OTHERS_WIDTH = 34;

interface RaceGridProps {
  heats: Heat[];
  racers: Racer[];
  pickedId: string | undefined;
}

function RunCell({ run, heat }: { run: Run | undefined; heat: Heat }): VNode {
  const { speed, share, noteOn } = useFigures();
  const note = noteOn(run, heat);
  return (
    <span title={note || undefined}>
      {run && note && <Icon name={run.flaw ? 'warning' : 'pause'} />} <b>{speed(run?.wordsPerMinute)}</b>{' '}
      {run && <small>{share(run.accuracy)}</small>} <span class="unseen">{note}</span>
    </span>
  );
}

export function RaceGrid({ heats, racers, pickedId }: RaceGridProps): VNode {
  const [text, { speed, share }] = [useText(RACE_DESK_TEXT), useFigures()];
  const { box } = useGridFit(rowCountOf(racers), heats.length, OTHERS_WIDTH);
  const speedIn = (racer: Racer, heat: Heat): number | null => {
    const run = runOf(racer, heat);
    return run && !run.flaw ? run.wordsPerMinute : null;
  };
  const sortKeys: Record<string, (racer: Racer) => number> = {
    speed: ({ wordsPerMinute }) => wordsPerMinute ?? -1,
    accuracy: ({ accuracy }) => accuracy ?? -1,
    ...Object.fromEntries(heats.map((heat) => [heat.number, (racer: Racer) => speedIn(racer, heat) ?? -1])),
  };
  const sorting = (key: string): Omit<Column<Racer, string>, 'header' | 'cell'> => ({
    key,
    sorts: key,
    class: 'number',
    isStop: true,
  });
  const columns: Column<Racer, string>[] = [
    {
      ...sorting('speed'),
      header: text.speed,
      cell: ({ wordsPerMinute }) => <b>{speed(wordsPerMinute)}</b>,
      footer: <b>{speed(meanOf(racers, ({ wordsPerMinute }) => wordsPerMinute))}</b>,
    },
    {
      ...sorting('accuracy'),
      header: text.accuracy,
      cell: ({ accuracy }) => share(accuracy),
      footer: <b>{share(meanOf(racers, ({ accuracy }) => accuracy))}</b>,
    },
    ...heats.map((heat) => ({
      ...sorting(String(heat.number)),
      header: text.heat(heat.number),
      cell: (racer: Racer) => <RunCell run={runOf(racer, heat)} heat={heat} />,
      footer: <b>{speed(meanOf(racers, (racer) => speedIn(racer, heat)))}</b>,
    })),
  ];
  return <PlayerGrid {...{ sortKeys, box, columns, pickedId }} players={racers} footer={text.mean} />;
}
