import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TypingResultFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { GAME_OVER_TEXT } from '../../text/game-over.ts';
import { Icon } from '../../ui/icon.tsx';
import { useArea } from '../../ui/use-area.ts';

type Sample = TypingResultFragment['speedOverTime'][number];

/** The chart is drawn at its real size, so that its labels are text like any other. This many lines high. */
const LINES = 10;
const SPEED_STEP = 20;

export function SpeedChart({ samples }: { samples: Sample[] }): VNode {
  const text = useText(GAME_OVER_TEXT);
  const [{ width, height }, setSize] = useState({ width: 420, height: 140 });
  const box = useArea<HTMLDivElement>(setSize);
  const em = height / LINES;
  const plot = { left: 2.7 * em, right: width - 1.4 * em, top: em, bottom: height - 1.8 * em };
  const lastMs = Math.max(1, samples.at(-1)?.atMs ?? 0);
  const speeds = samples.map(({ wordsPerMinute }) => Math.round(wordsPerMinute));
  const topSpeed = SPEED_STEP * Math.max(1, Math.ceil(Math.max(...speeds) / SPEED_STEP));
  const x = (ms: number): number => plot.left + ((plot.right - plot.left) * ms) / lastMs;
  const y = (speed: number): number => plot.bottom - ((plot.bottom - plot.top) * speed) / topSpeed;
  const line = (speedOf: (sample: Sample) => number): string =>
    samples.map((sample) => `${x(sample.atMs)},${y(speedOf(sample))}`).join(' ');
  const secondsStep = Math.ceil(
    lastMs / 1000 / Math.min(6, Math.max(1, Math.floor((plot.right - plot.left) / (3.5 * em)))),
  );
  const seconds = Array.from(
    { length: Math.floor(lastMs / 1000 / secondsStep) + 1 },
    (_, index) => index * secondsStep,
  );
  return (
    <figure class="speed-chart raised">
      <div ref={box}>
        <svg role="img" aria-label={text.chart(Math.min(...speeds), Math.max(...speeds))}>
          {[0, topSpeed / 2, topSpeed].map((speed) => (
            <g key={speed}>
              <path class="grid" d={`M${plot.left},${y(speed)}H${plot.right}`} />
              <text x={plot.left - 6} y={y(speed) + 0.3 * em} text-anchor="end">
                {speed}
              </text>
            </g>
          ))}
          {seconds.map((second) => (
            <text key={second} x={x(second * 1000)} y={height - 0.35 * em} text-anchor="middle">
              {second} s
            </text>
          ))}
          <polyline class="average" points={line((sample) => sample.averageWordsPerMinute)} />
          <polyline class="speed" points={line((sample) => sample.wordsPerMinute)} />
          {samples
            .filter(({ mistakes }) => mistakes > 0)
            .map(({ atMs, wordsPerMinute }) => (
              <path
                key={atMs}
                class="mistake"
                d={`M${x(atMs) - 5},${y(wordsPerMinute) - 5}l10,10m0,-10l-10,10`}
              />
            ))}
        </svg>
      </div>
      <figcaption aria-hidden="true">
        <span class="speed">
          {text.speed} ({text.speedUnit})
        </span>
        <span class="average">{text.average}</span>
        <span class="mistake">
          <Icon name="cross" /> {text.mistakes}
        </span>
      </figcaption>
    </figure>
  );
}
