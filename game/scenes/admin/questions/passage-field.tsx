import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formattedForm, parseFormatted, plainText } from '../../../../rules/questions/formatting.ts';
import { PassagesDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../text/admin/editor.ts';
import { Select } from '../../../ui/select.tsx';
import { TextField } from '../kit/fields.tsx';
import { useQuery } from '../kit/use-query.ts';
import type { Draft } from './draft.ts';
import { Switches } from './kinds/rows.tsx';

/** A passage is picked by its text, which is trimmed, so neither of these is one. */
const [NONE, NEW] = ['', ' '];
const NAME_LENGTH = 60;

interface Writing {
  typed: string;
  passageTags: boolean;
  detach: boolean;
}

/** One with no tags is edited as plain text, so that nobody has to write `&lt;`. */
function writingOf(passage: string): Writing {
  const passageTags = parseFormatted(passage).some((node) => typeof node !== 'string');
  return { typed: plainText(passage.trim(), !passageTags), passageTags, detach: false };
}

interface Passage {
  /** As it will be saved. */
  text: string | null;
  /** What it will replace in other questions. */
  replaces: string | null;
  /** How many other questions have the one that is picked. */
  others: number;
  known: string[];
  picked: string;
  writing: Writing;
  pick: (passage: string) => void;
  write: (change: Partial<Writing>) => void;
}

/** `isStored` says that `initial` is a question of the bank, and so one of those that have its passage. */
export function usePassage(subjectId: string, initial: Draft, isStored: boolean): Passage {
  const [picked, pick] = useState(initial.passage ?? NONE);
  // Looking at another passage loses nothing that was typed.
  const [edits, setEdits] = useState(new Map<string, Writing>());
  const shared = useQuery(PassagesDocument, { subjectId, including: initial.passage }).data?.passages ?? [];
  const [untouched, writing = untouched] = [writingOf(picked), edits.get(picked)];
  const isEdited = writing.typed.trim() !== untouched.typed || writing.passageTags !== untouched.passageTags;
  const text = (isEdited ? formattedForm(writing.typed, writing.passageTags) : picked).trim() || null;
  const isOwn = isStored && subjectId === initial.subjectId && picked === initial.passage;
  const others = Math.max(0, (shared.find((one) => one.text === picked)?.questionCount ?? 0) - Number(isOwn));
  return {
    ...{ text, others, picked, writing, pick },
    replaces: text && text !== picked && others > 0 && !writing.detach ? picked : null,
    known: [...new Set([initial.passage ?? NONE, ...shared.map((one) => one.text), picked])].filter((one) =>
      one.trim(),
    ),
    write: (change) => setEdits(new Map(edits).set(picked, { ...writing, ...change })),
  };
}

function nameOf(passage: string): string {
  const letters = [...plainText(passage, true).replace(/\s+/g, ' ')];
  return letters.slice(0, NAME_LENGTH).join('') + (letters.length > NAME_LENGTH ? '…' : '');
}

export function PassageField({ passage, error }: { passage: Passage; error: string | null }): VNode {
  const text = useText(EDITOR_TEXT);
  const { known, picked, others, writing, pick, write } = passage;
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
      {others > 0 && !writing.detach && (
        <p class="content-notice" role="status">
          {text.sharedWith(others)}
        </p>
      )}
      {picked !== NONE && (
        <>
          <TextField
            label={text.passageText}
            rows={4}
            value={writing.typed}
            error={error}
            onInput={(typed) => write({ typed })}
          />
          <Switches
            names={others > 0 ? ['detach', 'passageTags'] : ['passageTags']}
            labels={text}
            sheet={writing}
            onChange={write}
          />
        </>
      )}
    </>
  );
}
