import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_YEAR_NAME_LENGTH } from '../../../../rules/classes/school-year.ts';
import {
  type ClassFate,
  NewYearDocument,
  type NewYearQuery,
  StartNewYearDocument,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { YEARS_TEXT } from '../../../text/admin/years.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Dialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { Link } from '../kit/link.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useAction } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';
import { LeaverList } from './leaver-list.tsx';
import { MoveTable } from './move-table.tsx';
import { PastYears } from './past-years.tsx';
import './years.css';

interface PlanProps {
  preview: NewYearQuery['newYear'];
  /** Those that the admin has changed, by class. */
  fates: Record<string, ClassFate>;
  onFate: (id: string, fate: ClassFate) => void;
  onEnded: (year: string) => void;
}

function Plan({ preview, fates, onFate, onEnded }: PlanProps): VNode {
  const text = { ...useText(ADMIN_TEXT), ...useText(YEARS_TEXT) };
  const action = useAction();
  const [year, setYear] = useState(preview.year);
  const [names, setNames] = useState<Record<string, string>>({});
  const [stayingIds, setStayingIds] = useState<string[]>([]);
  const [isConfirming, setConfirming] = useState(false);
  const classes = preview.classes.map((one) => ({
    ...one,
    fate: fates[one.id] ?? one.fate,
    nextName: names[one.id] ?? one.nextName,
  }));
  // The leavers on show are those of the last reply.
  const isUpToDate = preview.classes.every(({ id, fate }) => (fates[id] ?? fate) === fate);
  const leaverIds = preview.leavers.map(({ id }) => id).filter((id) => !stayingIds.includes(id));
  const countOf = (wanted: ClassFate): number => classes.filter(({ fate }) => fate === wanted).length;
  const error = action.otherError();

  function start(): void {
    const moves = classes.map(({ id, fate, nextName }) => ({ id, fate, nextName }));
    action.run((client) =>
      client
        .send(StartNewYearDocument, { year, moves, leaverIds })
        .then(({ startNewYear }) => onEnded(startNewYear.name))
        .finally(() => setConfirming(false)),
    );
  }

  return (
    <div class="new-year">
      <p class="admin-note">{text.intro}</p>
      <TextField
        label={text.year}
        value={year}
        maxLength={MAX_YEAR_NAME_LENGTH}
        onInput={setYear}
        error={action.errorAt('year')}
      />
      <MoveTable
        classes={classes}
        errorAt={(id) => action.errorAt(`moves.${id}`)}
        onFate={onFate}
        onName={(id, name) => setNames({ ...names, [id]: name })}
      />
      {preview.leavers.length > 0 && (
        <LeaverList leavers={preview.leavers} stayingIds={stayingIds} onChange={setStayingIds} />
      )}
      {error && <ErrorLine>{error}</ErrorLine>}
      <div class="admin-toolbar">
        <Button primary aria-disabled={!isUpToDate} onClick={() => setConfirming(isUpToDate)}>
          {text.start}
        </Button>
      </div>
      {isConfirming && (
        <Dialog title={text.ends(year)} onDismiss={() => setConfirming(false)}>
          <div class="admin-form">
            {text
              .summary(classes.length - countOf('KEEP'), countOf('MOVE_UP'), leaverIds.length)
              .map((line) => (
                <p key={line}>{line}</p>
              ))}
            <div class="button-row">
              <Button onClick={() => setConfirming(false)}>{text.cancel}</Button>
              <Button primary aria-disabled={action.isBusy} onClick={start}>
                {text.start}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Preview({ onEnded }: Pick<PlanProps, 'onEnded'>): VNode {
  const text = useText(YEARS_TEXT);
  const [fates, setFates] = useState<PlanProps['fates']>({});
  const moves = Object.entries(fates).map(([id, fate]) => ({ id, fate }));
  const preview = useQuery(NewYearDocument, { moves }).data?.newYear;
  if (!preview) return <Loading />;
  if (preview.classes.length === 0) return <p class="admin-empty">{text.noClasses}</p>;
  const choose = (id: string, fate: ClassFate): void => setFates({ ...fates, [id]: fate });
  return <Plan preview={preview} fates={fates} onFate={choose} onEnded={onEnded} />;
}

export function NewYearPage(): VNode {
  const text = useText(YEARS_TEXT);
  const [ended, setEnded] = useState<string | null>(null);
  return (
    <AdminPage>
      {ended === null ? (
        <Preview onEnded={setEnded} />
      ) : (
        <div class="year-notice raised">
          <p role="status">{text.done(ended)}</p>
          <Link class="button primary" href="/admin/classes">
            {text.seeClasses}
          </Link>
        </div>
      )}
      <PastYears />
    </AdminPage>
  );
}
