import type { RefObject, VNode } from 'preact';
import { useShell, useText } from '../../../shell/shell.ts';
import { PASTE_TEXT } from '../../../text/admin/paste.ts';
import { Field } from '../../../ui/field.tsx';
import { openInImporter } from '../import/file-drop.tsx';
import { textOfHtml } from './clipboard.ts';
import { otherFormatOf } from './other-format.ts';
import type { PastePresenter } from './paste-presenter.ts';

/** The browser inserts line by line, laying the box out each time. */
const MOST_LINES_AS_TYPED = 200;

const lineOf = ({ value, selectionStart }: HTMLTextAreaElement): number =>
  value.slice(0, selectionStart).split('\n').length;

/** In place of the selection. Only a text that goes in as if typed can be taken back with Ctrl+Z. */
export function insert(box: HTMLTextAreaElement, text: string): void {
  box.focus();
  if (text.split('\n').length <= MOST_LINES_AS_TYPED && document.execCommand('insertText', false, text))
    return;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, 'end');
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

export function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  // A box scrolls to its cursor when it takes the focus, but not to a selection.
  box.blur();
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

interface BoxProps {
  presenter: PastePresenter;
  box: RefObject<HTMLTextAreaElement | null>;
}

export function Box({ presenter, box }: BoxProps): VNode {
  const { router } = useShell();
  const text = useText(PASTE_TEXT);

  function onPaste(event: ClipboardEvent): void {
    const { clipboardData: clipboard } = event;
    if (!clipboard || !box.current || box.current.readOnly) return;
    const [plain, html, file] = [
      clipboard.getData('text/plain'),
      clipboard.getData('text/html'),
      clipboard.files[0],
    ];
    // Word adds a picture of what was copied. A file that was copied comes with no more than its name.
    if (file && !html && !file.type.startsWith('image/')) {
      event.preventDefault();
      return openInImporter(router, file);
    }
    const isCode = ![null, 'TABLE'].includes(otherFormatOf(plain));
    const marked = html && !isCode ? textOfHtml(html) : null;
    if (!marked) return;
    event.preventDefault();
    insert(box.current, marked);
  }

  /** The preview follows the cursor, but not to the end of a paste, which is checked from its start. */
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey || ['Shift', 'Alt', 'Tab', 'Insert'].includes(key)) return;
    // The cursor moves after this event.
    setTimeout(() => box.current && presenter.review.follow(lineOf(box.current)));
  }

  return (
    <div class="paste-box">
      <Field label={text.box}>
        {(attributes) => (
          <textarea
            {...attributes}
            ref={box}
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            placeholder={text.placeholder}
            readOnly={presenter.saver.isSaving.value}
            value={presenter.text.value}
            onClick={({ currentTarget }) => presenter.review.follow(lineOf(currentTarget), true)}
            onInput={({ currentTarget }) => presenter.type(currentTarget.value)}
            {...{ onPaste, onKeyDown }}
          />
        )}
      </Field>
    </div>
  );
}
