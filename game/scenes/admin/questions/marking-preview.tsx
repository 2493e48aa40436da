import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { number, readAs } from '../../../../rules/questions/kinds/number.ts';
import { keyValue } from '../../../../rules/questions/numbers.ts';
import {
  contentOf,
  kindOf,
  numberKeysOf,
  type WrittenQuestion,
} from '../../../../rules/questions/question.ts';
import { useText } from '../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../text/admin/editor.ts';
import { Field } from '../../../ui/field.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Select } from '../../../ui/select.tsx';
import type { TypedPlace } from './kinds/editor.ts';
import { useNumberWords } from './number-readings.tsx';

/** Marks it with the rules that the server marks a pupil's by. */
function Verdict({ question, typed }: { question: WrittenQuestion; typed: string }): VNode {
  const text = useText(EDITOR_TEXT);
  const inWords = useNumberWords();
  const content = contentOf(question);
  const kind = kindOf(content);
  const dealt = kind.deal(content, () => 0, 'trial');
  const response = kind.respond(dealt, { text: typed });
  if (typeof response === 'string') return <>{text.verdicts.REFUSED}</>;
  const { isRight, slip } = kind.mark(content, response)[0] ?? {};
  const value = numberKeysOf(question).length > 0 ? readAs(number.bodyOf(question), typed).value : undefined;
  return (
    <>
      <b class={isRight ? 'right' : 'wrong'}>
        <Icon name={isRight ? 'tick' : 'cross'} /> {text.verdicts[isRight ? 'RIGHT' : 'WRONG']}
      </b>{' '}
      {slip && text.slips[slip]} {value !== undefined && text.readAs(typed.trim(), inWords(value))}
    </>
  );
}

/** Says how number keys are understood, and lets the author try an answer wherever pupils type one. */
export function MarkingPreview({ places }: { places: TypedPlace[] }): VNode | null {
  const text = useText(EDITOR_TEXT);
  const inWords = useNumberWords();
  const [chosen, choose] = useState('');
  const [typed, setTyped] = useState('');
  const tried = places.find(({ gap }) => String(gap) === chosen) ?? places[0];
  if (!tried) return null;
  const keys = places.flatMap(({ gap, question }) =>
    numberKeysOf(question).flatMap((key) => {
      const value = keyValue(key);
      return value === null ? [] : [[gap && text.gap(gap), inWords(value)].filter(Boolean).join(' · ')];
    }),
  );
  const gapNames = Object.fromEntries(places.map(({ gap = 0 }) => [String(gap), text.gap(gap)]));
  return (
    <div class="admin-form marking-preview">
      {keys.length > 0 && (
        <div>
          <h4>{text.understood}</h4>
          <ul>
            {keys.map((key, index) => (
              <li key={index}>{key}</li>
            ))}
          </ul>
        </div>
      )}
      {tried.gap && (
        <Select
          label={text.tryIn}
          options={Object.keys(gapNames)}
          names={gapNames}
          value={String(tried.gap)}
          onChoose={choose}
        />
      )}
      <Field label={text.tryAnswer}>
        {(attributes) => (
          <input
            {...attributes}
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            // Enter would save the question.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        )}
      </Field>
      <p role="status">{typed.trim() && <Verdict question={tried.question} typed={typed} />}</p>
    </div>
  );
}
