import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import type { Draft } from './draft.ts';

interface DraftNoticeProps {
  /** As it was stored. */
  initial: Draft;
  draft: Draft;
  hasKey: boolean;
  onChange: (change: Partial<Draft>) => void;
}

/** Says what keeps a draft out of play, and when nothing does. */
export function DraftNotice({ initial, draft, hasKey, onChange }: DraftNoticeProps): VNode | null {
  const text = useText(QUESTIONS_TEXT);
  if (!initial.awaitsKey && !initial.missingImage && !initial.missingMedia) return null;
  const lacksKey = initial.awaitsKey && !hasKey;
  const isStillDraft = lacksKey || draft.missingMedia || (draft.missingImage && !draft.image);
  function lack(field: 'missingImage' | 'missingMedia'): VNode | null {
    const name = initial[field];
    if (!name) return null;
    return (
      <div role="group" aria-label={text.lacks[field](name)}>
        <p aria-hidden="true">{text.lacks[field](name)}</p>
        <Checkbox
          checked={!draft[field]}
          onToggle={(isSpared) => onChange({ [field]: isSpared ? null : name })}
        >
          {text.notNeeded}
        </Checkbox>
      </div>
    );
  }
  return (
    <div class="content-notice">
      <strong role="status">{isStillDraft ? text.isDraft : text.willPlay}</strong>
      {lacksKey && <p>{text.lacksKey}</p>}
      {!draft.image && lack('missingImage')}
      {lack('missingMedia')}
    </div>
  );
}
