import type { VNode } from 'preact';
import { formattedForm } from '../../rules/questions/formatting.ts';
import type { WholeQuestion } from '../../rules/questions/question.ts';
import { type Asked, isLongQuestion } from './question/asked.ts';
import { QuestionView } from './question/question-view.tsx';
import { RichText } from './question/rich-text.tsx';

interface QuestionPreviewProps {
  question: WholeQuestion;
  imageUrl?: string | null;
  imageAlt?: string | null;
  language: string;
}

/** The scroll that a player sees, in the author's order, with the right answer filled in and explained. */
export function QuestionPreview({
  question,
  imageUrl = null,
  imageAlt = null,
  language,
}: QuestionPreviewProps): VNode {
  const { kind, formatted, rightAnswers, explanation } = question;
  const options = question.options.map((option, index) => ({
    id: String(index),
    formattedText: formattedForm(option, formatted),
    removed: false,
    isRight: rightAnswers.includes(option),
  }));
  const asked: Asked = {
    kind,
    formattedText: formattedForm(question.text, formatted),
    imageUrl,
    imageAlt,
    options,
  };
  const optionIds = options.filter(({ isRight }) => isRight).map(({ id }) => id);
  return (
    <div class={`question-preview scroll ${isLongQuestion(asked) ? 'long' : ''}`}>
      <QuestionView
        asked={asked}
        language={language}
        attempt={{ optionIds, typed: rightAnswers[0] ?? '' }}
        onAttempt={null}
      />
      {explanation && (
        <p class="explanation" lang={language}>
          <RichText text={formattedForm(explanation, formatted)} />
        </p>
      )}
    </div>
  );
}
