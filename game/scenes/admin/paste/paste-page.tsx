import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useShell, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { PASTE_TEXT } from '../../../text/admin/paste.ts';
import { Button } from '../../../ui/button.tsx';
import { ChooseFile, openInImporter } from '../import/file-drop.tsx';
import { AdminPage } from '../kit/page.tsx';
import { ChoiceFields } from '../review/choices.tsx';
import { lasting } from '../review/lasting.ts';
import { ReviewList } from '../review/review-list.tsx';
import { ReviewPanel } from '../review/review-panel.tsx';
import { Box, insert, selectLine } from './box.tsx';
import type { OtherFormat } from './other-format.ts';
import { PastePresenter } from './paste-presenter.ts';
import './paste.css';

const usePresenter = lasting((shell, playerId) => new PastePresenter(shell, playerId));

function Examples({ onTry }: { onTry: (example: string) => void }): VNode {
  const text = useText(PASTE_TEXT);
  return (
    <div class="paste-examples">
      {text.examples.map(({ title, about, example }) => (
        <section key={title} class="raised">
          <h3>{title}</h3>
          <pre>{example}</pre>
          <p class="admin-note">{about}</p>
          <Button class="plain" aria-label={`${text.tryIt}: ${title}`} onClick={() => onTry(example)}>
            {text.tryIt}
          </Button>
        </section>
      ))}
    </div>
  );
}

function OtherFormatOffer({ presenter, format }: { presenter: PastePresenter; format: OtherFormat }): VNode {
  const { router } = useShell();
  const text = useText(PASTE_TEXT);
  const open = (): void =>
    openInImporter(router, new File([presenter.text.peek()], `${presenter.title}.txt`));
  return (
    <div class="read-outcome raised">
      <p role="status">{text.otherFormats[format]}</p>
      <p class="admin-note">{text.orSayWhat}</p>
      <Button primary icon="download" onClick={open}>
        {text.openInImporter}
      </Button>
    </div>
  );
}

function PasteChoices({ presenter }: { presenter: PastePresenter }): VNode {
  const { entries, language, readAs, wordList } = presenter.reading.value;
  const text = useText(PASTE_TEXT);
  const name = presenter.title;
  const subjects = [...new Set(entries.map((entry) => entry.language))].map((own) => ({
    name,
    language: own,
  }));
  return (
    <fieldset disabled={presenter.saver.isSaving.value}>
      <ChoiceFields
        found={{ subjects, usualLanguage: language, readAs, wordList }}
        choices={presenter.choices.value}
        onChoose={(change) => presenter.choose(change)}
      />
      {entries.some(({ missingImage }) => missingImage) && (
        <p class="read-warning">{text.picturesStayBehind}</p>
      )}
    </fieldset>
  );
}

export function PastePage(): VNode {
  const { preferences } = useShell();
  const text = useText(PASTE_TEXT);
  const { save } = useText(ADMIN_TEXT);
  const presenter = usePresenter();
  const box = useRef<HTMLTextAreaElement>(null);
  // Only the box is drawn again at each key.
  const isEmpty = useComputed(() => presenter.text.value.trim() === '').value;
  const otherFormat = useComputed(() => presenter.reading.value.otherFormat).value;
  const hasButtons = presenter.saver.result.value !== null || (!isEmpty && !otherFormat);

  // Reasons come in the interface's language.
  useEffect(() => presenter.read(), [preferences.locale.value]);
  useLayoutEffect(() => {
    // On a touch screen that would cover the examples with a keyboard.
    if (isEmpty && matchMedia('(pointer: fine)').matches) box.current?.focus({ preventScroll: true });
  }, []);
  // Undo has brought the text back, and its button has gone.
  useEffect(() => {
    if (!isEmpty && document.activeElement === document.body) box.current?.focus();
  }, [isEmpty]);

  function replaceAll(example: string): void {
    box.current?.select();
    if (box.current) insert(box.current, example);
  }

  function startAgain(): void {
    replaceAll('');
    presenter.choices.value = {};
  }

  return (
    <AdminPage
      title={text.title}
      actions={
        <>
          {!isEmpty && (
            <Button class="plain" disabled={presenter.saver.isSaving.value} onClick={startAgain}>
              {text.startAgain}
            </Button>
          )}
          <ChooseFile />
        </>
      }
      panel={
        <ReviewPanel
          intake={presenter}
          title={isEmpty ? text.whatToPaste : undefined}
          saveLabel={hasButtons ? save : null}
        >
          {isEmpty ? (
            <Examples onTry={replaceAll} />
          ) : otherFormat ? (
            <OtherFormatOffer presenter={presenter} format={otherFormat} />
          ) : (
            <ReviewList
              review={presenter.review}
              onLine={(line) => box.current && selectLine(box.current, line)}
            />
          )}
        </ReviewPanel>
      }
    >
      <div class="paste-source">
        <Box {...{ presenter, box }} />
        {!isEmpty && <PasteChoices presenter={presenter} />}
      </div>
    </AdminPage>
  );
}
