import type { VNode } from 'preact';
import { formattedForm, plainText } from '../../rules/questions/formatting.ts';
import type { Dealt, Option, Response, Written } from '../../rules/questions/kind.ts';
import {
  contentOf,
  keyOf,
  kindOf,
  type WholeBody,
  type WrittenQuestion,
} from '../../rules/questions/question.ts';
import type { Asked, Attempt } from './kind.ts';
import { lengthOf } from './kinds.ts';
import { QuestionView } from './question-view.tsx';
import { RichText } from './rich-text.tsx';

interface QuestionPreviewProps {
  /** As it is written, or with its `body` apart, as the bank gives it. */
  question: WrittenQuestion & { body?: Written<WholeBody> };
  imageUrl?: string | null;
  imageAlt?: string | null;
  language: string;
}

/** Shuffles nothing, so that the preview holds still while its author types. */
const inAuthorsOrder = (): number => 0;

const optionView = ({ id, text, removed }: Option): Asked['options'][number] => ({
  id,
  removed,
  formattedText: text,
});

const attemptOf = ({ options }: Dealt, key: Response): Attempt => ({
  optionIds: options.filter(({ text }) => key.some((right) => right.text === text)).map(({ id }) => id),
  text: plainText(key[0]?.text ?? '', true),
});

/** The scroll that a player sees, in the author's order, with the right answer filled in and explained. */
export function QuestionPreview({
  question,
  imageUrl = null,
  imageAlt = null,
  language,
}: QuestionPreviewProps): VNode {
  const content = contentOf({ ...question, ...question.body });
  const { kind, formatted, explanation } = content;
  const dealt = kindOf(content).deal(content, inAuthorsOrder, 'preview');
  const asked: Asked = {
    ...{ kind, imageUrl, imageAlt },
    formattedText: formattedForm(content.text, formatted),
    options: dealt.options.map(optionView),
  };
  return (
    <div class={`question-preview scroll ${lengthOf(asked) === 'SHORT' ? '' : 'long'}`}>
      <QuestionView
        {...{ asked, language }}
        attempt={attemptOf(dealt, keyOf(content))}
        onAttempt={null}
        error={null}
      />
      {explanation && (
        <p class="explanation" lang={language}>
          <RichText text={formattedForm(explanation, formatted)} />
        </p>
      )}
    </div>
  );
}
