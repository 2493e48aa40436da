import type { VNode } from 'preact';
import { plainText } from '../../../../rules/questions/formatting.ts';
import { PassagesDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../text/admin/editor.ts';
import { Select } from '../../../ui/select.tsx';
import type { Kept } from '../content/use-kept.ts';
import { useQuery } from '../kit/use-query.ts';
import type { Draft } from './draft.ts';
import { Switches } from './kinds/rows.tsx';
import { RichField } from './writing/rich-field.tsx';

/** A passage is picked by its text, which is trimmed, so neither of these is one. */
const [NONE, NEW] = ['', ' '];
const NAME_LENGTH = 60;

type Edit = Draft['passageEdits'][number][1];

export interface Passage {
  /** As it will be saved. */
  text: string | null;
  /** What it will replace in other questions. */
  replaces: string | null;
  /** How many other questions have the one that is picked. */
  others: number;
  known: string[];
  picked: string;
  edit: Edit;
  pick: (passage: string) => void;
  write: (change: Partial<Edit>) => void;
}

/** `isStored` says that `initial` is a question of the bank, and so one of those that have its passage. */
export function usePassage({ draft, change }: Kept<Draft>, initial: Draft, isStored: boolean): Passage {
  const subjectId = draft.newSubject ? '' : draft.subjectId;
  const picked = draft.passage ?? NONE;
  const edits = new Map(draft.passageEdits);
  const shared = useQuery(PassagesDocument, { subjectId, including: initial.passage }).data?.passages ?? [];
  const edit = edits.get(picked) ?? { typed: picked.trim(), detach: false };
  const text = edit.typed.trim() || null;
  const isOwn = isStored && subjectId === initial.subjectId && picked === initial.passage;
  const others = Math.max(0, (shared.find((one) => one.text === picked)?.questionCount ?? 0) - Number(isOwn));
  return {
    ...{ text, others, picked, edit },
    replaces: text && text !== picked && others > 0 && !edit.detach ? picked : null,
    known: [...new Set([initial.passage ?? NONE, ...shared.map((one) => one.text), picked])].filter((one) =>
      one.trim(),
    ),
    pick: (passage) => change({ passage: passage || null }),
    write: (part) => change({ passageEdits: [...edits.set(picked, { ...edit, ...part })] }),
  };
}

function nameOf(passage: string): string {
  const letters = [...plainText(passage, true).replace(/\s+/g, ' ')];
  return letters.slice(0, NAME_LENGTH).join('') + (letters.length > NAME_LENGTH ? '…' : '');
}

export function PassageField({ passage, error }: { passage: Passage; error: string | null }): VNode {
  const text = useText(EDITOR_TEXT);
  const { known, picked, others, edit, pick, write } = passage;
  const names = Object.fromEntries(known.map((one) => [one, nameOf(one)]));
  return (
    <>
      <Select
        label={text.passage}
        options={[NONE, NEW, ...known]}
        names={{ ...names, [NONE]: text.noPassage, [NEW]: text.newPassage }}
        value={picked}
        onChoose={pick}
      />
      {others > 0 && !edit.detach && (
        <p class="content-notice" role="status">
          {text.sharedWith(others)}
        </p>
      )}
      {picked !== NONE && (
        <RichField
          label={text.passageText}
          value={edit.typed}
          error={error}
          onInput={(typed) => write({ typed })}
        />
      )}
      {others > 0 && <Switches names={['detach']} labels={text} sheet={edit} onChange={write} />}
    </>
  );
}
