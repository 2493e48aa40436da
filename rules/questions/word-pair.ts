// A pair of a word list is a text question with spares: recognising a word comes before spelling it.
import { escapeText } from './formatting.ts';
import { accepts } from './kinds/text.ts';
import { kindOf, type QuestionContent, wholeBodyOf } from './question.ts';

const WRONG_OPTIONS = 3;

/** How a question is asked of a player who has never had it right. */
export function asFirstMet<Question extends QuestionContent>(question: Question): Question {
  if (question.kind !== 'TEXT') return question;
  const body = wholeBodyOf(question);
  const wrong = body.spares.filter((spare) => !accepts(body, spare)).slice(0, WRONG_OPTIONS);
  const [key] = kindOf(question).mark(question, [])[0]?.right ?? [];
  if (wrong.length === 0 || !key) return question;
  return {
    ...question,
    kind: 'SINGLE_CHOICE',
    ...(!question.formatted && {
      formatted: true,
      text: escapeText(question.text),
      explanation: question.explanation && escapeText(question.explanation),
    }),
    body: {
      options: [key.text, ...wrong.map(escapeText)],
      rightAnswers: [key.text],
      translation: body.translation,
    },
  };
}
