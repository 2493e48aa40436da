import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ApiError } from '../../../net/client.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine, useErrorText } from '../../../ui/field.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Templates } from '../export/templates.tsx';
import { ImportChoices } from './choices.tsx';
import { droppedFile } from './file-drop.tsx';
import { History } from './history.tsx';
import { ImportPresenter, TOO_LARGE } from './import-presenter.ts';
import { Outcome } from './outcome.tsx';
import { PreviewDetails } from './preview-details.tsx';
import './import.css';

function FileChooser({ onChoose }: { onChoose: (file: File) => void }): VNode {
  const text = useText(IMPORT_TEXT);
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Otherwise choosing the same file again, once mended, would do nothing.
    currentTarget.value = '';
    if (file) onChoose(file);
  }
  return (
    <section class="import-target">
      <h2>{text.drop}</h2>
      <Button primary onClick={() => input.current?.click()}>
        {text.choose}
      </Button>
      <input type="file" hidden ref={input} onChange={take} />
      <p class="admin-note">{text.formats}</p>
    </section>
  );
}

export function ImportPage(): VNode {
  const shell = useShell();
  const text = useText(IMPORT_TEXT);
  const describe = useErrorText();
  const [presenter] = useState(() => new ImportPresenter(shell));
  const [file, preview, result] = [presenter.file.value, presenter.preview.value, presenter.result.value];
  const error = presenter.error.value;

  // Reasons come in the interface's language.
  useEffect(() => void presenter.read(), [shell.preferences.locale.value]);
  useEffect(() => {
    if (droppedFile.value) presenter.open(droppedFile.value);
    droppedFile.value = null;
  }, [droppedFile.value]);

  function errorText(): string {
    if (error === TOO_LARGE) return text.tooLarge;
    // The server words this one itself, since it names the cause.
    return error instanceof ApiError && error.reason === 'UNREADABLE_FILE' ? error.message : describe(error);
  }
  const errorLine = error ? <ErrorLine>{errorText()}</ErrorLine> : null;

  if (file && preview && !result)
    return (
      <div class="import-page">
        <h2>
          <bdi>{file.name}</bdi>
        </h2>
        <ImportChoices presenter={presenter} preview={preview} />
        {errorLine}
        <PreviewDetails presenter={presenter} preview={preview} />
      </div>
    );
  if (presenter.activity.value) return <Loading />;
  return (
    <div class="import-page">
      {result && <Outcome result={result} />}
      {errorLine}
      <FileChooser onChoose={(chosen) => presenter.open(chosen)} />
      <History onUndo={() => presenter.open(null)} />
      <Templates />
    </div>
  );
}
