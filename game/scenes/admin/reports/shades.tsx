import type { VNode } from 'preact';
import type { TallyFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';

/** The darker, the more help is needed, so the order holds in grey too. */
const SHADES = [
  { name: 'poor', upTo: 40, label: '0–40' },
  { name: 'weak', upTo: 60, label: '41–60' },
  { name: 'fair', upTo: 80, label: '61–80' },
  { name: 'good', upTo: 100, label: '81–100' },
];

export function shadeOf({ percent, isSmallSample }: TallyFragment): string {
  if (percent === null) return 'shade none';
  return `shade ${isSmallSample ? 'small' : SHADES.find(({ upTo }) => percent <= upTo)?.name}`;
}

function Legend({ keys }: { keys: { name: string; label: string }[] }): VNode {
  return (
    <ul class="report-legend" aria-hidden="true">
      {keys.map(({ name, label }) => (
        <li key={name}>
          <svg>
            <rect class={`shade ${name}`} x="5%" y="5%" width="90%" height="90%" rx="3" />
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}

export function ShadeLegend(): VNode {
  return <Legend keys={[...SHADES, { name: 'small', label: useText(REPORTS_TEXT).smallSample }]} />;
}

/** One bar of a chart whose labels are ordinary text beside it. */
export function Bar({ share, shade }: { share: number; shade: string }): VNode {
  return (
    <svg class="report-bar" aria-hidden="true">
      <rect class="track" width="100%" height="100%" rx="4" />
      {share > 0 && <rect class={shade} width={`${100 * share}%`} height="100%" rx="4" />}
    </svg>
  );
}
