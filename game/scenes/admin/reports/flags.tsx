import type { VNode } from 'preact';
import type { PupilFlagFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Link } from '../kit/link.tsx';
import { useReportAddress } from './address.ts';

const ICONS = { STUCK: 'warning', GUESSING: 'skip', PAUSING: 'pause' } as const;

interface Flagged {
  /** Without one, the name is not shown. */
  id?: string;
  name: string;
  flags: PupilFlagFragment[];
}

export function Flags({ pupils }: { pupils: Flagged[] }): VNode {
  const text = useText(REPORTS_TEXT);
  const { hrefOf } = useReportAddress();
  return (
    <ul class="report-flags">
      {pupils.map(({ id, name, flags }) => (
        <li key={name} class="raised">
          {id && <Link href={hrefOf({ pupil: id })}>{name}</Link>}
          {flags.map(({ kind, subject, count, outOf }, index) => (
            <p key={index}>
              <b>
                <Icon name={ICONS[kind]} /> {text.flags[kind]}
                {subject && ` · ${subject}`}
              </b>{' '}
              <span>{text.reasons[kind](count, outOf)}</span>
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}
