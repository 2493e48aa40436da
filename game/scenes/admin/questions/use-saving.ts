import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ApiError, type Client, randomId, reasonOf } from '../../../net/client.ts';
import {
  CreateQuestionDocument,
  CreateSubjectDocument,
  UpdateQuestionDocument,
} from '../../../net/generated/admin.ts';
import { useBank } from '../content/use-bank.ts';
import type { Kept } from '../content/use-kept.ts';
import type { Action } from '../kit/use-action.ts';
import { type Draft, inputOf, shownTextsOf, writingOf } from './draft.ts';
import type { Passage } from './passage-field.tsx';
import { mathsFault } from './writing/maths-faults.ts';

export interface SaveOrder {
  addsAnother: boolean;
  /** The question to overwrite. Null adds one. */
  id: string | null;
  /** In place of the draft's. */
  version?: string;
}

interface SavingProps {
  kept: Kept<Draft>;
  initial: Draft;
  language: string;
  passage: Passage;
  action: Action;
  onSaved: (draft: Draft, order: SaveOrder) => void;
}

interface Saving {
  save: (order: SaveOrder) => void;
  isSaving: boolean;
  /** The last save stopped to say so, and the next will not. */
  hasBrokenMaths: boolean;
  /** A save that found its question changed or deleted. */
  conflict: SaveOrder | null;
  dropConflict: () => void;
}

export function useSaving({ kept, initial, language, passage, action, onSaved }: SavingProps): Saving {
  const { isAdmin } = useBank();
  const [isSaving, setSaving] = useState(false);
  const [conflict, setConflict] = useState<SaveOrder | null>(null);
  const [warnedOf, warnOf] = useState('');
  const latestOnSaved = useRef<typeof onSaved | null>(null);
  latestOnSaved.current = onSaved;
  // A save that ends after its form has gone must not move the teacher from wherever they are.
  useLayoutEffect(() => () => void (latestOnSaved.current = null), []);

  function brokenIn(draft: Draft, passageText: string | null): string[] {
    return [...shownTextsOf(writingOf(draft, language)), passageText ?? ''].filter(mathsFault);
  }
  function newlyBroken(): string {
    const broken = brokenIn(kept.latest(), passage.text);
    return broken.filter((text) => !brokenIn(initial, initial.passage).includes(text)).join('\n');
  }

  async function send(client: Client, order: SaveOrder): Promise<void> {
    const { newSubject } = kept.latest();
    const saveKey = kept.latest().saveKey ?? randomId();
    kept.change({ saveKey });
    if (newSubject) {
      const subject = { ...newSubject, inFreePlay: isAdmin };
      const { createSubject } = await client.send(CreateSubjectDocument, subject, saveKey);
      kept.change({ newSubject: null, subjectId: createSubject.id });
    }
    const draft = kept.latest();
    const { id, version = draft.version } = order;
    const input = {
      ...inputOf(draft, language, !id),
      passage: passage.text,
      replacesPassage: passage.replaces,
    };
    try {
      await (id
        ? client.send(UpdateQuestionDocument, { id, input, version }, saveKey)
        : client.send(CreateQuestionDocument, { input }, saveKey));
    } catch (error) {
      const isGone = error instanceof ApiError && error.field === 'id';
      if (isGone || reasonOf(error) === 'QUESTION_CHANGED') return setConflict(order);
      throw error;
    }
    kept.forget();
    latestOnSaved.current?.(draft, order);
  }

  return {
    ...{ isSaving, conflict },
    hasBrokenMaths: warnedOf !== '' && warnedOf === newlyBroken(),
    dropConflict: () => setConflict(null),
    save(order) {
      const broken = newlyBroken();
      if (broken && broken !== warnedOf) return warnOf(broken);
      action.run((client) => {
        setSaving(true);
        return send(client, order).finally(() => setSaving(false));
      });
    },
  };
}
