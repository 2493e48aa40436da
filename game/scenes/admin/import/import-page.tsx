import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { PROSE } from '../../../../rules/paste/index.ts';
import { ApiError } from '../../../net/client.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine, useErrorText } from '../../../ui/field.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Templates } from '../export/templates.tsx';
import { Link } from '../kit/link.tsx';
import { AdminPage } from '../kit/page.tsx';
import { ChoiceFields, type Found } from '../review/choices.tsx';
import { lasting } from '../review/lasting.ts';
import { ReviewList } from '../review/review-list.tsx';
import { ReviewPanel } from '../review/review-panel.tsx';
import type { Choices } from '../review/saver.ts';
import { Columns } from './columns.tsx';
import { ChooseFile, droppedFile } from './file-drop.tsx';
import { History } from './history.tsx';
import { ImportPresenter, TOO_LARGE } from './import-presenter.ts';
import type { Preview } from './reading.ts';
import './import.css';

const usePresenter = lasting((shell, playerId) => new ImportPresenter(shell, playerId));

/** Those whose layout says nothing of what they hold. */
const LOOSE_FORMATS = ['paste', 'docx', 'phrases'];

function foundIn(preview: Preview, { readAs }: Choices): Found {
  const { subjects, usualLanguage, wordList, format, columns, everyQuestion, everyPhrase } = preview;
  const isLoose = readAs || wordList || LOOSE_FORMATS.includes(format) || (columns && columns.length <= 2);
  const hasOnlyPhrases = everyQuestion.length === 0 && everyPhrase.length > 0;
  return {
    ...{ subjects, usualLanguage },
    isHidden: subjects.some(({ isNew, inFreePlay }) => isNew && !inFreePlay),
    readAs: isLoose ? (wordList ? 'WORD_LIST' : hasOnlyPhrases ? 'PHRASES' : 'QUESTIONS') : undefined,
    wordList: wordList && { ...wordList, direction: 'LEFT_TO_RIGHT' },
  };
}

function Refusal({ presenter }: { presenter: ImportPresenter }): VNode | null {
  const error = presenter.error.value;
  const text = useText(IMPORT_TEXT);
  const describe = useErrorText();
  if (!error) return null;
  if (error === TOO_LARGE) return <ErrorLine>{text.tooLarge}</ErrorLine>;
  // The server words this one itself, since it names the cause.
  const isUnreadable = error instanceof ApiError && error.reason === 'UNREADABLE_FILE';
  if (!isUnreadable) return <ErrorLine>{describe(error)}</ErrorLine>;
  return (
    <div class="admin-toolbar">
      <ErrorLine>{error.message}</ErrorLine>
      {Object.values(PROSE).includes(error.message) && (
        <Button onClick={() => presenter.choose({ readAs: 'PHRASES' })}>{text.asPhrases}</Button>
      )}
    </div>
  );
}

function Start({ isUsual }: { isUsual: boolean }): VNode {
  const text = useText(IMPORT_TEXT);
  return (
    <>
      <section class="import-target">
        <h2>{text.drop}</h2>
        <ChooseFile primary={isUsual} />
        <p class="admin-note">{text.formats}</p>
        <Link class="link" href="/admin/paste">
          {text.orPaste}
        </Link>
      </section>
      <History />
      <Templates />
    </>
  );
}

export function ImportPage(): VNode {
  const { preferences } = useShell();
  const text = useText(IMPORT_TEXT);
  const { cancel } = useText(ADMIN_TEXT);
  const presenter = usePresenter();
  const [file, preview, choices] = [presenter.file.value, presenter.preview.value, presenter.choices.value];
  const [result, isSaving] = [presenter.saver.result.value, presenter.saver.isSaving.value];
  const isReading = presenter.isReading.value;

  // Reasons come in the interface's language.
  const locale = useRef(preferences.locale.value);
  useEffect(() => {
    if (locale.current !== preferences.locale.value) presenter.read();
    locale.current = preferences.locale.value;
  }, [preferences.locale.value]);
  useLayoutEffect(() => {
    if (droppedFile.value) presenter.open(droppedFile.value);
    droppedFile.value = null;
  }, [droppedFile.value]);
  // The button that chose the file, or cancelled it, has gone.
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector('h1')?.focus();
  }, [file]);

  return (
    <AdminPage
      count={preview && <bdi>{file?.name}</bdi>}
      actions={
        preview && (
          <>
            <ChooseFile>{text.chooseAnother}</ChooseFile>
            <Button disabled={isSaving} onClick={() => presenter.close()}>
              {cancel}
            </Button>
          </>
        )
      }
      panel={
        (preview ?? result) && (
          <ReviewPanel intake={presenter} saveLabel={text.confirm} status={isReading ? text.reading : ''}>
            <ReviewList review={presenter.review} knowsRepeats />
          </ReviewPanel>
        )
      }
    >
      <Refusal presenter={presenter} />
      {preview ? (
        <fieldset class="admin-form" disabled={isSaving}>
          <ChoiceFields
            isFile
            found={foundIn(preview, choices)}
            choices={choices}
            onChoose={(change) => presenter.choose(change)}
          />
          <Columns {...{ presenter, preview }} />
        </fieldset>
      ) : isReading ? (
        <Loading />
      ) : (
        <Start isUsual={!result} />
      )}
    </AdminPage>
  );
}
