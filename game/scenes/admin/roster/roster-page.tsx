import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Abandoned, ApiError, randomId, reasonOf } from '../../../net/client.ts';
import {
  ImportRosterDocument,
  type ImportRosterMutation,
  PreviewRosterDocument,
  type PreviewRosterQueryVariables,
  RosterProgressDocument,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine, useErrorText } from '../../../ui/field.tsx';
import { useKept } from '../content/use-kept.ts';
import { TextField } from '../kit/fields.tsx';
import { base64Of } from '../kit/files.ts';
import { AdminPage } from '../kit/page.tsx';
import { useQuery } from '../kit/use-query.ts';
import { GroupCards } from './group-cards.tsx';
import { type Answers, type Preview, RosterPreview } from './roster-preview.tsx';
import './roster.css';

const PROGRESS_EVERY_MS = 500;
/** The server answers a repeat for a day. After that it would import an old sheet again. */
const REPEATABLE_MS = 23 * 3_600_000;

/** The tab keeps the request and never the passwords: sending it again with its key brings the cards back. */
interface Draft {
  pasted: string;
  sheet: PreviewRosterQueryVariables | null;
  answers: Answers;
  sent: { key: string; at: number } | null;
}

const BLANK: Draft = { pasted: '', sheet: null, answers: {}, sent: null };

interface ChooseSheetProps {
  pasted: string;
  onPaste: (pasted: string) => void;
  onChosen: (list: string, isFile: boolean) => void;
}

function ChooseSheet({ pasted, onPaste, onChosen }: ChooseSheetProps): VNode {
  const text = useText(ROSTER_TEXT);
  const { problem } = useShell();
  const input = useRef<HTMLInputElement>(null);
  function take(file: File | undefined): void {
    if (file)
      base64Of(file).then(
        (base64) => onChosen(base64, true),
        (error: unknown) => (problem.value = error),
      );
  }
  // Ahead of the workspace, which would take a dropped file for questions.
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') take(event.dataTransfer.files[0]);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <>
      <p>{text.intro}</p>
      <div class="admin-toolbar">
        <Button primary={!pasted} icon="download" onClick={() => input.current?.click()}>
          {text.chooseFile}
        </Button>
        <input
          type="file"
          hidden
          ref={input}
          onChange={({ currentTarget }) => take(currentTarget.files?.[0])}
        />
      </div>
      <TextField label={text.paste} rows={9} value={pasted} onInput={onPaste} />
      <div class="admin-toolbar">
        <Button
          class="check-sheet"
          primary={Boolean(pasted)}
          disabled={!pasted.trim()}
          onClick={() => onChosen(pasted, false)}
        >
          {text.check}
        </Button>
      </div>
    </>
  );
}

function ImportProgress({ ticket }: { ticket: string }): VNode {
  const text = useText(ROSTER_TEXT);
  const progress = useQuery(RosterProgressDocument, { ticket }, { everyMs: PROGRESS_EVERY_MS }).data
    ?.rosterProgress;
  return (
    <>
      <p role="status">{text.making}</p>
      {progress ? (
        <progress aria-label={text.making} value={progress.done} max={progress.total} />
      ) : (
        <progress aria-label={text.making} />
      )}
      {progress && <p>{`${progress.done} / ${progress.total}`}</p>}
      <p class="admin-note">{text.mayLeave}</p>
    </>
  );
}

export function RosterPage(): VNode {
  const text = useText(ROSTER_TEXT);
  const { pages } = useText(FRAME_TEXT);
  const { client, preferences, router } = useShell();
  const describe = useErrorText();
  const { draft, change, forget } = useKept('roster', 'sheet', BLANK);
  const { pasted, sheet, answers, sent } = draft;
  const [preview, setPreview] = useState<Preview | null>(null);
  const [result, setResult] = useState<ImportRosterMutation['importRoster'] | null>(null);
  const [error, setError] = useState<unknown>(null);

  useEffect(() => {
    setPreview(null);
    if (!sheet) return;
    if (sent && Date.now() - sent.at > REPEATABLE_MS) return forget();
    let isCurrent = true;
    async function ask(variables: PreviewRosterQueryVariables): Promise<void> {
      if (sent) {
        const choices = Object.entries(answers).map(([row, playerId]) => ({ row: Number(row), playerId }));
        const reply = await client.send(
          ImportRosterDocument,
          { ...variables, choices, ticket: sent.key },
          sent.key,
        );
        if (isCurrent) setResult(reply.importRoster);
      } else {
        const reply = await client.send(PreviewRosterDocument, variables);
        if (isCurrent) setPreview(reply.previewRoster);
      }
    }
    ask(sheet).catch((cause: unknown) => {
      if (!isCurrent || cause instanceof Abandoned) return;
      setError(cause);
      change(
        sent ? { sent: null, answers: reasonOf(cause) === 'ROSTER_CHANGED' ? {} : answers } : { sheet: null },
      );
    });
    return () => (isCurrent = false);
  }, [sheet, sent]);

  function step(next: Partial<Draft>): void {
    setError(null);
    change(next);
  }
  function finish(): void {
    forget();
    router.go('/admin/classes');
  }
  function current(): VNode {
    if (result) return <GroupCards result={result} onDone={finish} />;
    if (sent) return <ImportProgress ticket={sent.key} />;
    if (sheet && !preview) return <p role="status">{text.reading}</p>;
    if (sheet && preview)
      return (
        <RosterPreview
          preview={preview}
          answers={answers}
          onAnswers={(given) => change({ answers: given })}
          onBack={() => step({ sheet: null })}
          onImport={() => step({ sent: { key: randomId(), at: Date.now() } })}
        />
      );
    return (
      <ChooseSheet
        pasted={pasted}
        onPaste={(typed) => change({ pasted: typed })}
        onChosen={(list, isFile) =>
          step({ sheet: { list, isFile, locale: preferences.locale.value }, answers: {} })
        }
      />
    );
  }
  const isRefusal = error instanceof ApiError && error.reason === 'UNREADABLE_FILE';
  return (
    <AdminPage title={text.title} trail={[{ name: pages.classes, href: '/admin/classes' }]}>
      <div class="roster-step">
        {error !== null && <ErrorLine>{isRefusal ? error.message : describe(error)}</ErrorLine>}
        {current()}
      </div>
    </AdminPage>
  );
}
