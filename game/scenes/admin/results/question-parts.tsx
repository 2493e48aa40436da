// Pieces of a question that the panel's views and the key's form all show.
import type { VNode } from 'preact';
import { readableText } from '../../../../rules/questions/question.ts';
import type { TypedAnswerInput } from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button } from '../../../ui/button.tsx';
import type { Question } from './results.ts';

/** Formatted text in a question's language. */
export const Said = ({ question, text }: { question: Question; text: string }): VNode => (
  <bdi lang={question.language}>
    <RichText text={text} />
  </bdi>
);

export function Asked({ question }: { question: Question }): VNode {
  const text = useText(RESULTS_TEXT);
  const { content, passage, imageUrl, imageAlt } = question;
  return (
    <div class="results-asked">
      {passage && (
        <details>
          <summary>{text.passage}</summary>
          <Said question={question} text={passage} />
        </details>
      )}
      <strong>
        <Said question={question} text={readableText(content)} />
      </strong>
      {imageUrl && <img src={imageUrl} alt={imageAlt ?? ''} />}
    </div>
  );
}

export function PartLabel({ question, label }: { question: Question; label: string }): VNode {
  const { part } = useText(RESULTS_TEXT);
  return question.kind === 'MATCH' ? <Said question={question} text={label} /> : <>{part(label)}</>;
}

/** Null where marks can no longer change. */
export type Accept = ((question: Question, typed: TypedAnswerInput) => void) | null;

interface AcceptProps {
  question: Question;
  typed: TypedAnswerInput | null | undefined;
  onAccept: Accept;
}

export function AcceptButton({ question, typed, onAccept }: AcceptProps): VNode | null {
  const { accept } = useText(RESULTS_TEXT);
  if (!typed || !onAccept) return null;
  return (
    <Button class="plain" aria-label={`${accept}: ${typed.text}`} onClick={() => onAccept(question, typed)}>
      {accept}
    </Button>
  );
}
