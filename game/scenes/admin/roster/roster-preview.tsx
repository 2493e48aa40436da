import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../../../rules/lists.ts';
import type { PreviewRosterQuery } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Select } from '../../../ui/select.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import { pupilLabel, registerName } from './pupil-label.ts';

export type Preview = PreviewRosterQuery['previewRoster'];
/** By row: an account's id, or null for someone else. */
export type Answers = Record<number, string | null>;

type Row = Preview['rows'][number] & { index: number };

const KINDS = ['BAD', 'ASKED', 'NEW', 'MOVED', 'MATCHED', 'ALL'] as const;
type Kind = (typeof KINDS)[number];
const SOMEONE_ELSE = 'else';

const kindOf = ({ outcome, candidates }: Row): Kind =>
  outcome === 'UNSURE' || candidates.length > 0 ? 'ASKED' : outcome;

/** A row with an id is unsure only when that id's account has quite another name. */
const isIdInDoubt = ({ outcome, schoolId }: Row): boolean => outcome === 'UNSURE' && schoolId !== null;

/** The unanswered rows with one candidate, who is in a class and is no other row's. */
function singleMatches(asked: Row[], answers: Answers): Answers {
  const wanted = groupBy(
    asked.flatMap(({ candidates }) => candidates),
    ({ id }) => id,
  );
  return Object.fromEntries(
    asked.flatMap((row) => {
      const [only, other] = row.candidates;
      const isSingle = only && !other && only.classes.length > 0 && wanted.get(only.id)?.length === 1;
      return isSingle && !isIdInDoubt(row) && !(row.index in answers) ? [[row.index, only.id]] : [];
    }),
  );
}

interface Answering {
  answers: Answers;
  onAnswers: (answers: Answers) => void;
}

function WhoIsIt({ row, answers, onAnswers }: Answering & { row: Row }): VNode {
  const text = useText(ROSTER_TEXT);
  const answer = answers[row.index];
  const given = Object.values(answers);
  return (
    <div class="field">
      <div class="drop-down">
        <select
          aria-label={text.whoIs(`${row.givenName} ${row.surnames}`)}
          value={answer === null ? SOMEONE_ELSE : (answer ?? '')}
          onChange={({ currentTarget: { value } }) =>
            onAnswers({ ...answers, [row.index]: value === SOMEONE_ELSE ? null : value })
          }
        >
          <option value="" disabled>
            {text.choose}
          </option>
          {row.candidates.map((pupil) => (
            <option
              key={pupil.id}
              value={pupil.id}
              disabled={pupil.id !== answer && given.includes(pupil.id)}
            >
              {pupilLabel(pupil)}
            </option>
          ))}
          <option value={SOMEONE_ELSE}>{isIdInDoubt(row) ? text.leaveOut : text.someoneNew}</option>
        </select>
        <Icon name="chevron" />
      </div>
    </div>
  );
}

interface RosterPreviewProps extends Answering {
  preview: Preview;
  onBack: () => void;
  onImport: () => void;
}

export function RosterPreview({ preview, onBack, onImport, ...answering }: RosterPreviewProps): VNode {
  const text = useText(ROSTER_TEXT);
  const heading = useFocus<HTMLHeadingElement>();
  const { answers, onAnswers } = answering;
  const rows = preview.rows.map((row, index) => ({ ...row, index }));
  const byKind = groupBy(rows, kindOf).set('ALL', rows);
  const of = (kind: Kind): Row[] => byKind.get(kind) ?? [];
  const kinds = KINDS.filter((kind) => byKind.has(kind));
  const [view, setView] = useState({ kind: kinds[0] ?? 'ALL', offset: 0 });
  const counted = Object.fromEntries(
    KINDS.map((kind) => [kind, `${text.outcomes[kind]}: ${of(kind).length}`]),
  );
  const unanswered = of('ASKED').filter(({ index }) => !(index in answers)).length;
  const singles = singleMatches(of('ASKED'), answers);
  const singleCount = Object.keys(singles).length;
  const bad = of('BAD').length;

  function outcomeOf(row: Row): ComponentChildren {
    const { fault, account, signInName, outcome } = row;
    if (fault) return text.faults[fault];
    if (row.candidates.length > 0) return <WhoIsIt key={row.index} row={row} {...answering} />;
    if (!account) return text.signsInAs(signInName ?? '');
    return outcome === 'MOVED'
      ? text.movesFrom(account.name, account.classes.join(', '))
      : text.stays(account.name);
  }

  return (
    <>
      <h2 tabIndex={-1} ref={heading}>
        {text.preview}
      </h2>
      <p>
        <strong>{kinds.map((kind) => counted[kind]).join(' · ')}</strong>
      </p>
      {preview.newGroups.length > 0 && <p>{text.newGroups(preview.newGroups.join(', '))}</p>}
      {preview.absent > 0 && <p>{text.absent(preview.absent)}</p>}
      {rows.some(({ schoolId, fault }) => !schoolId && !fault) && <p class="admin-note">{text.noIds}</p>}
      {bad > 0 && <ErrorLine>{text.badRows(bad)}</ErrorLine>}
      {unanswered > 0 && <p role="status">{text.unanswered(unanswered)}</p>}
      <div class="admin-toolbar">
        <Select
          label={text.show}
          options={kinds}
          names={counted as Record<Kind, string>}
          value={view.kind}
          onChoose={(kind) => setView({ kind, offset: 0 })}
        />
        {view.kind === 'ASKED' && singleCount > 0 && (
          <Button onClick={() => onAnswers({ ...answers, ...singles })}>
            {text.confirmAll(singleCount)}
          </Button>
        )}
        <Button onClick={onBack}>{text.another}</Button>
        <Button primary disabled={unanswered > 0 || bad === rows.length} onClick={onImport}>
          {bad > 0 ? text.importGood : text.import}
        </Button>
      </div>
      <Table
        label={text.outcomes[view.kind]}
        rows={of(view.kind).slice(view.offset, view.offset + PAGE_SIZE)}
        titleColumn={1}
        columns={[
          {
            header: text.row,
            class: 'quiet tight',
            cell: ({ worksheet, line }) => [worksheet, line].filter(Boolean).join(', '),
          },
          { header: text.pupil, cell: (row) => <bdi>{registerName(row)}</bdi> },
          { header: text.group, cell: ({ group }) => <bdi>{group}</bdi> },
          { header: text.schoolId, class: 'quiet', cell: ({ schoolId }) => schoolId },
          { header: text.outcome, cell: outcomeOf },
        ]}
      />
      <Pager
        offset={view.offset}
        total={of(view.kind).length}
        onTurn={(offset) => setView({ ...view, offset })}
      />
    </>
  );
}
