import type { VNode } from 'preact';
import type { TypingResultFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { GAME_OVER_TEXT } from '../../text/game-over.ts';
import { Icon } from '../../ui/icon.tsx';

type Sample = TypingResultFragment['speedOverTime'][number];

const WIDTH = 420;
const HEIGHT = 140;
const PLOT = { left: 36, right: WIDTH - 14, top: 12, bottom: HEIGHT - 22 };
const SPEED_STEP = 20;

export function SpeedChart({ samples }: { samples: Sample[] }): VNode {
  const text = useText(GAME_OVER_TEXT);
  const lastMs = Math.max(1, samples.at(-1)?.atMs ?? 0);
  const speeds = samples.map(({ wordsPerMinute }) => Math.round(wordsPerMinute));
  const topSpeed = SPEED_STEP * Math.max(1, Math.ceil(Math.max(...speeds) / SPEED_STEP));
  const x = (ms: number): number => PLOT.left + ((PLOT.right - PLOT.left) * ms) / lastMs;
  const y = (speed: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * speed) / topSpeed;
  const line = (speedOf: (sample: Sample) => number): string =>
    samples.map((sample) => `${x(sample.atMs)},${y(speedOf(sample))}`).join(' ');
  const secondsStep = Math.ceil(lastMs / 6000);
  const seconds = Array.from(
    { length: Math.floor(lastMs / 1000 / secondsStep) + 1 },
    (_, index) => index * secondsStep,
  );
  return (
    <figure class="speed-chart raised">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={text.chart(Math.min(...speeds), Math.max(...speeds))}
      >
        {[0, topSpeed / 2, topSpeed].map((speed) => (
          <g key={speed}>
            <path class="grid" d={`M${PLOT.left},${y(speed)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(speed) + 4} text-anchor="end">
              {speed}
            </text>
          </g>
        ))}
        {seconds.map((second) => (
          <text key={second} x={x(second * 1000)} y={HEIGHT - 5} text-anchor="middle">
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
