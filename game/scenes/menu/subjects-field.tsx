import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useLanguage, useText } from '../../shell/shell.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ErrorLine } from '../../ui/field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { matchesSearch } from '../../ui/search.ts';
import type { Subject, SubjectChoice } from './subject-choice.ts';
import './subjects.css';

function languageName(tag: string, reader: string): string {
  try {
    return new Intl.DisplayNames(reader, { type: 'language' }).of(tag) ?? tag;
  } catch {
    // Intl refuses some valid tags, such as private ones.
    return tag;
  }
}

interface GroupProps {
  choice: SubjectChoice;
  title: string;
  subjects: Subject[];
  onOnly: (subjects: Subject[]) => void;
}

function SubjectGroup({ choice, title, subjects, onOnly }: GroupProps): VNode {
  const text = useText(MENU_TEXT);
  const chosen = choice.chosen.value;
  const wholeGroup = (label: string, areChosen: boolean): VNode => (
    <button
      type="button"
      class="link"
      aria-label={`${label}: ${title}`}
      onClick={() => choice.toggle(subjects, areChosen)}
    >
      {label}
    </button>
  );
  return (
    <div class="subject-group" role="group" aria-label={title}>
      <div class="subject-heading">
        <h3>{title}</h3>
        {wholeGroup(text.tickAll, true)}
        {wholeGroup(text.tickNone, false)}
      </div>
      {subjects.map((subject) => (
        <div key={subject.id}>
          <Checkbox checked={chosen.includes(subject.id)} onToggle={(isOn) => choice.toggle([subject], isOn)}>
            <bdi lang={subject.language}>{subject.name}</bdi>
          </Checkbox>
          <button
            type="button"
            class="link"
            aria-label={`${text.only} ${subject.name}`}
            onClick={() => onOnly([subject])}
          >
            {text.only}
          </button>
        </div>
      ))}
    </div>
  );
}

function SubjectsDialog({ choice, onClose }: { choice: SubjectChoice; onClose: () => void }): VNode {
  const text = useText(MENU_TEXT);
  const errors = useText(ERROR_TEXT);
  const reader = useLanguage();
  const [search, setSearch] = useState('');
  // On a phone the list takes the focus, since a keyboard would cover it.
  const isTouched = matchMedia('(pointer: coarse)').matches;
  const isEmpty = choice.chosen.value.length === 0;
  const groups = choice.byLanguage
    .map(({ language, subjects }) => ({
      language,
      subjects: subjects.filter(({ name }) => matchesSearch(search, name)),
    }))
    .filter(({ subjects }) => subjects.length > 0);
  const found = search.trim() ? groups.flatMap(({ subjects }) => subjects) : null;

  function dismiss(): void {
    if (isEmpty) choice.reset();
    onClose();
  }
  function chooseOnly(subjects: Subject[]): void {
    choice.chooseOnly(subjects);
    onClose();
  }
  function chooseFound(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the Menu's form, which holds this dialog, would start the battle.
    event.preventDefault();
    if (found?.length) chooseOnly(found);
  }

  return (
    <Dialog title={text.subjects} onDismiss={dismiss}>
      <div class="field">
        <input
          type="search"
          autofocus={!isTouched}
          dir="auto"
          autocomplete="off"
          aria-label={text.searchSubjects}
          placeholder={text.searchSubjects}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          onKeyDown={chooseFound}
        />
      </div>
      <div class="subject-groups" tabIndex={-1} autofocus={isTouched}>
        {groups.map(({ language, subjects }) => (
          <SubjectGroup
            key={language}
            choice={choice}
            title={languageName(language, reader)}
            subjects={subjects}
            onOnly={chooseOnly}
          />
        ))}
        <p role="status">{found?.length === 0 && text.noSubjectFound}</p>
      </div>
      {isEmpty && <ErrorLine>{errors.NO_QUESTIONS}</ErrorLine>}
      <div class="button-row">
        {found?.length ? (
          <Button onClick={() => chooseOnly(found)}>{text.onlyFound(found.length)}</Button>
        ) : (
          <Button icon="undo" onClick={() => choice.reset()}>
            {text.usualSubjects}
          </Button>
        )}
        <Button icon="tick" disabled={isEmpty} onClick={onClose}>
          {text.done}
        </Button>
      </div>
    </Dialog>
  );
}

export function SubjectsField({ choice }: { choice: SubjectChoice }): VNode {
  const text = useText(MENU_TEXT);
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const ids = choice.ids.value;
  const { lone } = choice;
  return (
    <div class="subjects-field">
      <div class="field">
        <label for={id}>{text.subjects}</label>
        <div class="drop-down">
          <button
            id={id}
            type="button"
            class="raised"
            aria-haspopup="dialog"
            aria-describedby={`${id}-chosen`}
            onClick={() => setOpen(true)}
          >
            <span id={`${id}-chosen`}>
              {lone ? (
                <bdi lang={lone.language}>{lone.name}</bdi>
              ) : ids ? (
                text.subjectCount(ids.length)
              ) : (
                text.usualSubjects
              )}
            </span>
          </button>
          <Icon name="book" />
        </div>
      </div>
      {isOpen && <SubjectsDialog choice={choice} onClose={() => setOpen(false)} />}
    </div>
  );
}
