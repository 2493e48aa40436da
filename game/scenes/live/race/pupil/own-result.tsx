import type { VNode } from 'preact';
import { percentOf } from '../../../../../rules/typing/run.ts';
import type { RaceRunFragment } from '../../../../net/generated/live.ts';
import { useNotation, useText } from '../../../../shell/shell.ts';
import { RACE_TEXT } from '../../../../text/live/race.ts';
import { TYPING_TEXT } from '../../../../text/typing.ts';

/** The run that a pupil is reminded of at the end. */
export const bestOf = (runs: RaceRunFragment[]): RaceRunFragment | undefined =>
  runs.toSorted((a, b) => Number(!b.flaw) * b.wordsPerMinute - Number(!a.flaw) * a.wordsPerMinute)[0];

/** A pupil's own figures, and a kind word on them. */
export function useOwnResult(run: RaceRunFragment | undefined): {
  figures: [label: string, value: string][];
  remark: string;
} {
  const text = { ...useText(TYPING_TEXT), ...useText(RACE_TEXT) };
  const { number, percent } = useNotation();
  if (!run || run.typedCount === 0) return { figures: [], remark: '' };
  const speed = (value: number): string => `${number(Math.round(value))} ${text.perMinute}`;
  const { wordsPerMinute, accuracy, usualSpeed, isLeap, flaw } = run;
  const figures: [string, string][] = [
    [text.speed, speed(wordsPerMinute)],
    [text.accuracy, percent(percentOf(accuracy))],
  ];
  if (usualSpeed !== null) figures.push([text.usual, speed(usualSpeed)]);
  function remark(): string {
    if (flaw) return flaw === 'TOO_FAST' ? text.remarks.tooFast : text.remarks.mistakes;
    if (isLeap) return text.remarks.leap;
    if (usualSpeed !== null && Math.round(wordsPerMinute) > Math.round(usualSpeed))
      return text.remarks.aboveUsual;
    return accuracy === 1 ? text.remarks.flawless : '';
  }
  return { figures, remark: remark() };
}

export function OwnResult({ run }: { run: RaceRunFragment | undefined }): VNode | null {
  const { figures, remark } = useOwnResult(run);
  if (figures.length === 0) return null;
  return (
    <>
      <dl class="race-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {remark && <p class="race-remark">{remark}</p>}
    </>
  );
}
