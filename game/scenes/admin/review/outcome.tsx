import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BankSubjectsDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Link } from '../kit/link.tsx';
import { useQuery } from '../kit/use-query.ts';
import { HiddenNotice } from '../subjects/hidden-subjects.tsx';
import type { Intake, Result } from './saver.ts';
import { UndoButton } from './undo-button.tsx';

function Whereabouts({ result }: { result: Result }): VNode {
  const text = useText(REVIEW_TEXT);
  const ids = new Set(result.everySubject.map(({ id }) => id));
  const subjects = useQuery(BankSubjectsDocument, {}).data?.bankSubjects.subjects.filter(({ id }) =>
    ids.has(id),
  );
  const open = new Set(subjects?.filter(({ inFreePlay }) => inFreePlay).map(({ name }) => name));
  return (
    <>
      <p role="status">{open.size > 0 && text.foundUnder([...open].join(', '))}</p>
      <HiddenNotice subjects={subjects ?? []} />
    </>
  );
}

/** What a save did, and the way to take it back. */
export function Outcome({ intake, result }: { intake: Intake; result: Result }): VNode {
  const text = useText(REVIEW_TEXT);
  const heading = useRef<HTMLHeadingElement>(null);
  const { id, questions, updates, phrases, repeats, drafts, everySubject } = result;
  // The button that was pressed has gone. Coming back to the page, the focus is on something else.
  useLayoutEffect(() => {
    if (document.activeElement === document.body || document.activeElement?.closest('.save-bar'))
      heading.current?.focus();
  }, []);
  const facts = [
    questions > 0 && text.counts.fresh(questions),
    updates > 0 && text.updated(updates),
    phrases > 0 && text.counts.phrases(phrases),
    repeats > 0 && text.counts.repeats(repeats),
    result.skipped.length > 0 && text.counts.skipped(result.skipped.length),
  ];
  const [subject, ...others] = everySubject;
  return (
    <div class="read-outcome raised">
      <h3 tabIndex={-1} ref={heading}>
        <Icon name="tick" /> {id ? text.saved : text.wasNothingNew}
      </h3>
      <p>
        <bdi>{result.fileName}</bdi>: {facts.filter(Boolean).join(', ')}
      </p>
      {drafts > 0 && <p class="read-warning">{text.savedAsDrafts(drafts)}</p>}
      {subject && <Whereabouts result={result} />}
      <div class="admin-toolbar">
        {subject && (
          <Link
            class="button"
            href={others.length > 0 ? '/admin/subjects' : `/admin/questions?subject=${subject.id}`}
          >
            {text.seeThem}
          </Link>
        )}
        {id && <UndoButton saved={{ ...result, id }} onUndone={() => intake.restore()} />}
      </div>
    </div>
  );
}
