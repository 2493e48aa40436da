import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { escapeText } from '../../../../rules/questions/formatting.ts';
import { contentOf, keyOf } from '../../../../rules/questions/question.ts';
import type { SubjectEntryFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { EDITOR_TEXT } from '../../../text/admin/editor.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { WRITING_TEXT } from '../../../text/admin/writing.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { IMAGE_FIELDS, ImageField } from '../content/image-field.tsx';
import { SOUND_FIELDS, SoundField } from '../content/sound-field.tsx';
import { useKept } from '../content/use-kept.ts';
import { NumberField } from '../kit/fields.tsx';
import { SidePanel } from '../kit/page.tsx';
import { useAction } from '../kit/use-action.ts';
import { useRefresh } from '../kit/use-query.ts';
import { AskedIn } from '../lessons/at-stake.tsx';
import { NEW } from './address.ts';
import { Conflict } from './conflict.tsx';
import { DraftNotice } from './draft-notice.tsx';
import { askingOf, type Draft, isBlank, sheetOf, sheetsWith, writingOf } from './draft.ts';
import { Folded } from './folded.tsx';
import { EDITORS } from './kinds/editors.ts';
import { LivePreview } from './live-preview.tsx';
import { PassageField, usePassage } from './passage-field.tsx';
import { PLACING_FIELDS, PlacingFields } from './placing-fields.tsx';
import { pickerIn, useBroughtPicture } from './use-brought-picture.ts';
import { useSaving } from './use-saving.ts';
import { useTypeAhead } from './use-type-ahead.ts';
import type { BoxHandle } from './writing/rich-box.tsx';
import { RichField } from './writing/rich-field.tsx';
import { Toolbar } from './writing/toolbar.tsx';
import { plainTarget, type Target, TargetContext } from './writing/tools.ts';
import './question-form.css';

/** The name that unsaved questions are kept under. */
export const FORM = 'question';

const FOLDED_FIELDS = ['passage', 'damage', ...SOUND_FIELDS];
const FIELDS = ['text', 'explanation', ...PLACING_FIELDS, ...IMAGE_FIELDS, ...FOLDED_FIELDS];

interface QuestionFormProps {
  title: string;
  tools: ComponentChildren;
  slot: string;
  /** Null to add one. */
  id: string | null;
  initial: Draft;
  subjects: SubjectEntryFragment[];
  /** What was typed while the question before it was being saved. Null if it follows no save. */
  typedAhead: string | null;
  /** With null if no other is to follow. */
  onSaved: (draft: Draft, typedAhead: string | null) => void;
  onDelete: (() => void) | null;
}

export function QuestionForm(props: QuestionFormProps): VNode {
  const { title, tools, slot, id, initial, subjects, onSaved, onDelete } = props;
  const text = { ...useText(ADMIN_TEXT), ...useText(QUESTIONS_TEXT) };
  const { saveForAll } = useText(EDITOR_TEXT);
  const { brokenMaths } = useText(WRITING_TEXT);
  const action = useAction();
  const refresh = useRefresh();
  const kept = useKept(FORM, slot, initial);
  const { draft, change } = kept;
  const [wasKept, setWasKept] = useState(kept.isUnsaved && !isBlank(draft));
  const [editor, sheet] = [EDITORS[draft.kind], sheetOf(draft)];
  const { language = '' } =
    draft.newSubject ?? subjects.find((subject) => subject.id === draft.subjectId) ?? {};
  const asking = askingOf(draft, language);
  const editing = {
    ...{ sheet, asking, action },
    onChange: (edit: object, typed = kept.latest().text) =>
      change({ sheets: sheetsWith(kept.latest(), edit), text: typed }),
  };
  const passage = usePassage(kept, initial, id !== null);
  const written = { ...writingOf(draft, language), passage: passage.text };
  const saving = useSaving({
    ...{ kept, initial, language, passage, action },
    onSaved: (saved, { addsAnother }) => onSaved(saved, addsAnother ? typeAhead.typed() : null),
  });
  const typeAhead = useTypeAhead(saving.isSaving);
  const save = (addsAnother: boolean): void => saving.save({ id, addsAnother });
  const error = saving.hasBrokenMaths
    ? brokenMaths
    : action.otherError(...FIELDS, ...editor.fields(sheet, asking));

  const form = useRef<HTMLFormElement>(null);
  const pictureField = useRef<HTMLDivElement>(null);
  const textField = useRef<BoxHandle>(null);
  const target = useSignal<Target | null>(null);
  useBroughtPicture(pictureField);
  useLayoutEffect(() => {
    if (!props.typedAhead) return;
    const begun = draft.text + escapeText(props.typedAhead);
    textField.current?.write(begun, begun.length);
  }, []);
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey, altKey, repeat } = event;
      if (document.querySelector('dialog[open]') || repeat) return;
      if (key === 'Enter' && (ctrlKey || metaKey)) save(true);
      else if (key === 'F10' && altKey)
        form.current?.querySelector<HTMLElement>('[role=toolbar] button')?.focus();
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  // Choosing a level or a kind is not yet work to come back to.
  useLayoutEffect(() => () => void (slot === NEW && isBlank(kept.latest()) && kept.forget()), []);
  // In a long form, the field at fault may be far from the button.
  useEffect(() => {
    form.current?.querySelector('[role=alert], .maths-fault')?.scrollIntoView({ block: 'center' });
  }, [action.isBusy, saving.hasBrokenMaths]);

  function onFocusIn({ target: field }: FocusEvent): void {
    const isAnswer =
      field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.type === 'text');
    if (isAnswer && !field.closest('.formula-form')) target.value = plainTarget(field);
  }
  function discard(): void {
    kept.forget();
    setWasKept(false);
    target.value?.focus();
  }

  const footer = (
    <>
      {error && <ErrorLine>{error}</ErrorLine>}
      {onDelete && (
        <Button class="plain danger" onClick={onDelete}>
          {text.remove}
        </Button>
      )}
      {props.typedAhead !== null && !kept.isUnsaved && (
        <p class="question-saved" role="status">
          <Icon name="tick" /> {text.saved}
        </p>
      )}
      <div class="question-saves">
        <Button aria-disabled={action.isBusy} onClick={() => save(false)}>
          {passage.replaces ? saveForAll(passage.others + 1) : text.save}
        </Button>
        <Button
          primary
          title="Ctrl+Enter"
          aria-keyshortcuts="Control+Enter"
          aria-disabled={action.isBusy}
          data-once
          onClick={() => save(true)}
        >
          {text.saveAndAdd}
        </Button>
      </div>
    </>
  );
  const showsPicture = draft.image ?? draft.missingImage ?? action.errorAt('image');
  const usesFolded = passage.picked || draft.sound || draft.damage || draft.missingMedia;
  const { conflict } = saving;
  return (
    <SidePanel isCovering {...{ title, tools, footer }}>
      <TargetContext.Provider value={target}>
        <form
          ref={form}
          class="question-form"
          noValidate
          aria-busy={saving.isSaving}
          onSubmit={(event) => event.preventDefault()}
          onFocusIn={onFocusIn}
          {...typeAhead.handlers}
        >
          {wasKept && kept.isUnsaved && (
            <div class="content-notice content-row">
              <span>{text.wasKept}</span>
              <Button onClick={discard}>{text.discard}</Button>
            </div>
          )}
          <DraftNotice
            {...{ initial, draft }}
            hasKey={keyOf(contentOf(written)).some((part) => part.text)}
            onChange={change}
          />
          <AskedIn
            questionId={id}
            shared={passage.replaces ? { subjectId: draft.subjectId, passage: passage.replaces } : null}
            movesTo={
              draft.newSubject
                ? 'new'
                : draft.subjectId === initial.subjectId
                  ? null
                  : { id: draft.subjectId }
            }
          />
          <PlacingFields {...{ draft, subjects, action }} onChange={change} />
          <RichField
            label={text.question}
            handle={textField}
            tools={<Toolbar onPicture={() => pickerIn(pictureField.current)?.click()} />}
            value={draft.text}
            error={action.errorAt('text')}
            onInput={(typed) => change({ text: typed })}
          />
          {editor.TextTools && <editor.TextTools {...editing} textField={textField} />}
          <div ref={pictureField} class="admin-form question-picture" hidden={!showsPicture}>
            <ImageField value={draft} action={action} onChange={change} />
          </div>
          <editor.Edit {...editing} />
          <RichField
            label={text.explanation}
            hint={text.explanationHint}
            value={draft.explanation ?? ''}
            error={action.errorAt('explanation')}
            onInput={(explanation) => change({ explanation: explanation || null })}
          />
          <Folded
            summary={text.moreFields}
            isInUse={Boolean(usesFolded) || FOLDED_FIELDS.some(action.errorAt)}
          >
            <PassageField passage={passage} error={action.errorAt('passage')} />
            <SoundField
              value={draft}
              action={action}
              onChange={(voiced) => change({ ...voiced, ...(voiced.sound && { missingMedia: null }) })}
            />
            <NumberField
              label={text.damage}
              placeholder={text.byLevel}
              min={1}
              value={draft.damage}
              error={action.errorAt('damage')}
              onInput={(damage) => change({ damage })}
            />
          </Folded>
          <LivePreview
            question={written}
            optionImageUrls={written.optionImageUrls}
            imageUrl={draft.image?.url}
            imageAlt={draft.imageAlt}
            soundUrl={draft.sound?.url}
            language={language}
            places={editor.typedPlaces?.(written)}
          />
        </form>
      </TargetContext.Provider>
      {conflict?.id && (
        <Conflict
          id={conflict.id}
          onOverwrite={(version) => saving.save({ ...conflict, version })}
          onSaveAsNew={() => saving.save({ ...conflict, id: null })}
          onGiveWay={() => {
            kept.forget();
            refresh();
          }}
          onClose={saving.dropConflict}
        />
      )}
    </SidePanel>
  );
}
