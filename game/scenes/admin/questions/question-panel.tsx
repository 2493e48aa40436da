import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import {
  OneQuestionDocument,
  type QuestionEntryFragment,
  type SubjectEntryFragment,
} from '../../../net/generated/admin.ts';
import { useLanguage, useText } from '../../../shell/shell.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { useKeptSlots } from '../content/use-kept.ts';
import { SidePanel } from '../kit/page.tsx';
import { useQuery } from '../kit/use-query.ts';
import { copyOf, sourceOf } from './address.ts';
import { blankDraft, type Draft, draftOf, type Placing } from './draft.ts';
import { FORM, QuestionForm } from './question-form.tsx';
import { Viewer } from './viewer.tsx';

/** Where the focus goes when a panel opens. It stays on its row while the keys move down the list. */
export type Focus = 'text' | 'row' | 'previous' | 'next';

interface QuestionPanelProps {
  slot: string;
  /** Its row, if the list has an up-to-date one. */
  listed: QuestionEntryFragment | undefined;
  /** Its place among all that the filters find. */
  place: { number: number; total: number } | null;
  /** Those that the caller may change. */
  subjects: SubjectEntryFragment[];
  placing: Placing;
  focus: Focus;
  typedAhead: string | null;
  onOpen: (slot: string) => void;
  onStep: (step: -1 | 1) => void;
  onSaved: (draft: Draft, typedAhead: string | null) => void;
  onCopy: (id: string) => void;
  onDelete: (question: QuestionEntryFragment) => void;
  onClose: () => void;
}

function takeFocus(focus: Focus, isNew: boolean): void {
  const panel = document.querySelector('.admin-panel');
  // A phone's keyboard would cover a question that may only be being looked at.
  const startsTyping = focus === 'text' && (isNew || matchMedia('(pointer: fine)').matches);
  const field = startsTyping && panel?.querySelector<HTMLElement>('.new-subject input, [role=textbox]');
  if (focus === 'row') return;
  (
    field || panel?.querySelector<HTMLElement>(focus === 'text' ? '[name=close]' : `[name=${focus}]`)
  )?.focus();
}

/** Finds what a slot names, and gives it the form or, if it is not the caller's to change, the viewer. */
export function QuestionPanel(props: QuestionPanelProps): VNode {
  const { slot, listed, place, subjects, placing, focus, onOpen, onStep, onClose } = props;
  const text = useText(QUESTIONS_TEXT);
  const language = useLanguage();
  const sourceId = sourceOf(slot);
  const isStored = sourceId === slot;
  const { data } = useQuery(OneQuestionDocument, { id: sourceId ?? '' }, { isWanted: !!sourceId && !listed });
  // An open form outlasts its row.
  const known = useRef<QuestionEntryFragment | undefined>(undefined);
  const source = (known.current = listed ?? data?.questions.questions[0] ?? known.current);
  const isKept = useRef(useKeptSlots(FORM)[0].includes(slot)).current;
  const initial = useMemo(
    () =>
      source
        ? draftOf(source)
        : {
            ...blankDraft(placing),
            newSubject: subjects.length > 0 || placing.subjectId ? null : { name: '', language },
          },
    [source?.version],
  );
  const isReady = Boolean(!sourceId || source || data);
  useLayoutEffect(() => void (isReady && takeFocus(focus, !isStored)), [isReady]);

  const isChangeable = !source || subjects.some(({ id }) => id === source.subjectId);
  const stepper = (name: 'previous' | 'next', step: -1 | 1, isAtEnd: boolean): VNode => (
    <IconButton
      icon="chevron"
      name={name}
      label={text.steps[name]}
      aria-disabled={isAtEnd}
      onClick={() => isAtEnd || onStep(step)}
    />
  );
  const tools = (
    <>
      {place && stepper('previous', -1, place.number === 1)}
      {place && stepper('next', 1, place.number === place.total)}
      {isStored && source && isChangeable && (
        <IconButton icon="copy" label={text.duplicate} onClick={() => onOpen(copyOf(slot))} />
      )}
      <IconButton icon="cross" name="close" label={text.close} onClick={onClose} />
    </>
  );
  const name = isStored ? (isChangeable ? text.editQuestion : text.question) : text.newQuestion;
  const title = place ? `${name} ${place.number}` : name;
  if (sourceId && !source && !(data && isKept))
    return (
      <SidePanel isCovering {...{ title, tools }}>
        {data ? <p role="status">{text.noSuchQuestion}</p> : <Loading />}
      </SidePanel>
    );
  if (source && !isChangeable)
    return <Viewer {...{ title, tools }} question={source} onCopy={() => props.onCopy(source.id)} />;
  return (
    <QuestionForm
      {...{ title, tools, slot, initial, subjects }}
      id={isStored ? slot : null}
      typedAhead={props.typedAhead}
      onSaved={props.onSaved}
      onDelete={isStored && source ? () => props.onDelete(source) : null}
    />
  );
}
