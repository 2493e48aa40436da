import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { Note } from './review.ts';

/** Enough to tell that a reason quotes its line already. */
const QUOTED_START = 12;

/** Goes to a line of the source, where that is on the page. */
export type OnLine = (line: number) => void;

export function LineLink({ line, onLine }: { line: number; onLine?: OnLine }): VNode {
  const name = useText(REVIEW_TEXT).line(line);
  if (!onLine) return <span>{name}</span>;
  return (
    <Button class="plain" onClick={() => onLine(line)}>
      {name}
    </Button>
  );
}

export function NoteRow({ note, onLine }: { note: Note; onLine?: OnLine }): VNode {
  const text = useText(REVIEW_TEXT);
  const source = note.source?.trim();
  return (
    <div class="read-note" data-kind={note.kind}>
      <Icon name={note.kind === 'UNUSED' ? 'info' : 'warning'} />
      <p>
        {note.kind !== 'UNUSED' && <b>{text.notes[note.kind]}</b>} {note.reason}
        {source && !note.reason.includes(source.slice(0, QUOTED_START)) && <q dir="auto">{source}</q>}
      </p>
      <LineLink line={note.line} onLine={onLine} />
    </div>
  );
}
