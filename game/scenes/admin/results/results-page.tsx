import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { worthAnotherLook } from '../../../../rules/lessons/marks.ts';
import { ResultsDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { ErrorLine } from '../../../ui/field.tsx';
import { useDueDate } from '../../../ui/lessons/due-date.ts';
import { Loading } from '../../../ui/loading.tsx';
import { Select } from '../../../ui/select.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useIsMissing } from '../kit/use-is-missing.ts';
import { useQuery } from '../kit/use-query.ts';
import { useAddress } from './address.ts';
import { ExportMarks } from './export-marks.tsx';
import { ExtendDialog } from './extend-dialog.tsx';
import { Grid } from './grid.tsx';
import {
  type Filter,
  FILTERS,
  keyIn,
  orderOf,
  type Pupil,
  type Results,
  resultsOf,
  sorted,
} from './results.ts';
import { ResultsPanel } from './results-panel.tsx';
import { Legend } from './signs.tsx';
import './results.css';

/** A class may be working while its teacher watches. */
const REFRESH_MS = 20_000;
const HARDEST_LISTED = 5;

const matching = (results: Results, filter: Filter): Pupil[] =>
  results.pupils.filter((pupil) => FILTERS[filter](pupil, results));

interface FilterProps {
  results: Results;
  value: Filter;
  onChoose: (filter: Filter) => void;
}

function FilterChoice({ results, value, onChoose }: FilterProps): VNode {
  const text = useText(RESULTS_TEXT);
  const counts = (Object.keys(FILTERS) as Filter[]).map(
    (name) => [name, matching(results, name).length] as const,
  );
  return (
    <Select
      label={text.show}
      options={counts.flatMap(([name, count]) => (count > 0 || name === value || name === 'all' ? name : []))}
      names={
        Object.fromEntries(counts.map(([name, count]) => [name, text.filters[name](count)])) as Record<
          Filter,
          string
        >
      }
      {...{ value, onChoose }}
    />
  );
}

function LoadedPage({ results, onExtend }: { results: Results; onExtend: (pupils: Pupil[]) => void }): VNode {
  const text = useText(RESULTS_TEXT);
  const [{ pages }, { tab, modes }, day] = [useText(FRAME_TEXT), useText(ASSIGNMENTS_TEXT), useDueDate()];
  const { params, replace, pick } = useAddress();
  const { assignment, className, questions, isMarked, isArchived } = results;
  const { id, classId, title, mode, dueAt } = assignment;
  const [filter, order] = [keyIn(FILTERS, params.show) ?? 'all', orderOf(params.sort, params.down)];
  const hardest = worthAnotherLook(questions, HARDEST_LISTED);
  const pupil = results.pupils.find((one) => one.id === params.pupil);
  const asked = questions.find((one) => one.id === params.question);
  const isPicked = Boolean(pupil ?? asked);
  // Chosen once, so that neither a correction nor a new answer changes the question that is being read.
  const usualId = useRef<string | undefined>(undefined);
  usualId.current ??= (hardest[0] ?? questions.find(({ tried }) => tried > 0))?.id;
  const question = isPicked ? asked : questions.find((one) => one.id === usualId.current);
  const about = [text.dueOn(modes[mode], day(dueAt)), isArchived && text.archived];
  return (
    <AdminPage
      title={title}
      trail={[
        { name: pages.classes, href: '/admin/classes' },
        { name: className, href: `/admin/classes/${classId}` },
        { name: tab, href: `/admin/classes/${classId}/assignments` },
      ]}
      count={about.filter(Boolean).join(' · ')}
      actions={
        <>
          <FilterChoice
            results={results}
            value={filter}
            onChoose={(show) => replace({ show: show === 'all' ? null : show })}
          />
          <ExportMarks classId={classId} assignment={{ id, isMarked }} />
        </>
      }
      tools={<Legend results={results} />}
      panel={<ResultsPanel {...{ results, hardest, pupil, question, isPicked, onExtend }} onPick={pick} />}
    >
      {results.pupils.length === 0 ? (
        <p class="admin-empty">{text.noPupils}</p>
      ) : (
        <Grid
          {...{ results, order }}
          pupils={sorted(matching(results, filter), order)}
          picked={{ pupil: pupil?.id, question: question?.id }}
          onSort={({ by, isDown }) => replace({ sort: by, down: isDown ? '1' : null })}
          onPick={pick}
        />
      )}
    </AdminPage>
  );
}

export function ResultsPage({ id }: { id: string }): VNode {
  const text = useText(RESULTS_TEXT);
  const { pages } = useText(FRAME_TEXT);
  const isMissing = useIsMissing(ResultsDocument);
  const [extending, setExtending] = useState<Pupil[] | null>(null);
  // Extending is a request for each pupil, and the grid need only load after the last.
  const { data } = useQuery(
    ResultsDocument,
    { id },
    { everyMs: REFRESH_MS, isWanted: !isMissing && !extending },
  );
  const results = useMemo(() => data && resultsOf(data.assignmentResults), [data]);
  if (!results || isMissing)
    return (
      <AdminPage title={text.results} trail={[{ name: pages.classes, href: '/admin/classes' }]}>
        {isMissing ? <ErrorLine>{text.noSuchWork}</ErrorLine> : <Loading />}
      </AdminPage>
    );
  return (
    <>
      <LoadedPage results={results} onExtend={setExtending} />
      {extending && <ExtendDialog results={results} pupils={extending} onClose={() => setExtending(null)} />}
    </>
  );
}
