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
import type { SubjectChoice } from './subject-choice.ts';
import './subjects.css';

function languageName(tag: string, reader: string): string {
  try {
    return new Intl.DisplayNames(reader, { type: 'language' }).of(tag) ?? tag;
  } catch {
    // Intl refuses some valid tags, such as private ones.
    return tag;
  }
}

function SubjectsDialog({ choice, onClose }: { choice: SubjectChoice; onClose: () => void }): VNode {
  const text = useText(MENU_TEXT);
  const errors = useText(ERROR_TEXT);
  const reader = useLanguage();
  const chosen = choice.chosen.value;
  const isEmpty = chosen.length === 0;

  function dismiss(): void {
    if (isEmpty) choice.reset();
    onClose();
  }

  return (
    <Dialog title={text.subjects} onDismiss={dismiss}>
      <div class="subject-groups">
        {choice.byLanguage.map(({ language, subjects }) => (
          <fieldset key={language} class="subject-group">
            <legend>{languageName(language, reader)}</legend>
            {subjects.map(({ id, name }) => (
              <Checkbox key={id} checked={chosen.includes(id)} onToggle={(isOn) => choice.toggle(id, isOn)}>
                <bdi lang={language}>{name}</bdi>
              </Checkbox>
            ))}
          </fieldset>
        ))}
      </div>
      {isEmpty && <ErrorLine>{errors.NO_QUESTIONS}</ErrorLine>}
      <div class="button-row">
        <Button icon="undo" onClick={() => choice.reset()}>
          {text.usualSubjects}
        </Button>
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
            <span id={`${id}-chosen`}>{ids ? text.subjectCount(ids.length) : text.usualSubjects}</span>
          </button>
          <Icon name="book" />
        </div>
      </div>
      {isOpen && <SubjectsDialog choice={choice} onClose={() => setOpen(false)} />}
    </div>
  );
}
