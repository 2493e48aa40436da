import { pick } from '../../random.ts';
import { MAX_OPTIONS } from '../faults.ts';
import { formattedForm, sameness } from '../formatting.ts';
import { answersFault, type Asked, commonest, type Kind, optionsOf, switchesOf, tidied } from '../kind.ts';
import { orderOptions } from '../option-order.ts';

export interface ChoiceBody {
  /** In the author's order. */
  options: string[];
  /** Some of the options. */
  rightAnswers: string[];
  keepsOrder?: boolean;
  /** Lets a single choice have several right answers. */
  anyOneRight?: boolean;
  /** One for each option, whose text then describes its picture. */
  optionImageIds?: (string | null)[];
  /** Shows those texts under the pictures. */
  showsCaptions?: boolean;
}

const FEWEST_OPTIONS = 2;

const shown = ({ formatted, body }: Asked<ChoiceBody>, field: 'options' | 'rightAnswers'): string[] =>
  body[field].map((text) => formattedForm(text, formatted));

function pictured<One extends { text: string }>(
  question: Asked<ChoiceBody>,
  one: One,
): One & { imageId?: string } {
  const imageId = question.body.optionImageIds?.[shown(question, 'options').indexOf(one.text)];
  return imageId ? { ...one, imageId } : one;
}

/** It has no help: running out of wrong options would tell that all the rest are right. */
export const multipleChoice: Kind<ChoiceBody> = {
  bodyOf(written) {
    const options = tidied(written.options);
    const optionImageIds = options.map((_, index) => written.optionImageIds?.[index] || null);
    return {
      options,
      rightAnswers: [...new Set(tidied(written.rightAnswers))],
      ...switchesOf(written, 'keepsOrder'),
      ...(optionImageIds.some(Boolean) && { optionImageIds, ...switchesOf(written, 'showsCaptions') }),
    };
  },

  fault({ formatted, body: { options, rightAnswers, optionImageIds = [], showsCaptions } }) {
    if (options.length < FEWEST_OPTIONS || options.length > MAX_OPTIONS) return ['OPTION_COUNT', 'options'];
    const fault = answersFault('options', [...options, ...rightAnswers], formatted);
    if (fault) return fault;
    if (new Set(options).size < options.length) return ['OPTION_REPEATED', 'options'];
    const pictures = showsCaptions ? [] : optionImageIds.filter(Boolean);
    if (new Set(pictures).size < pictures.length) return ['PICTURE_REPEATED', 'options'];
    if (rightAnswers.length === 0) return ['NO_RIGHT_ANSWER', 'rightAnswers'];
    return rightAnswers.every((answer) => options.includes(answer))
      ? null
      : ['RIGHT_ANSWER_UNKNOWN', 'rightAnswers'];
  },

  identity: (question) => [
    shown(question, 'options')
      .map((text) => [sameness(text), pictured(question, { text }).imageId])
      .sort(),
    shown(question, 'rightAnswers').map(sameness).sort(),
  ],

  deal(question, random, prefix) {
    const { keepsOrder, showsCaptions } = question.body;
    const texts = shown(question, 'options');
    const options = optionsOf(keepsOrder ? texts : orderOptions(texts, random), prefix);
    return {
      options: options.map((option) => pictured(question, option)),
      ...(showsCaptions && { showsCaptions }),
    };
  },

  respond({ options }, { optionIds }) {
    const chosen = options.filter(({ id, removed }) => !removed && optionIds?.includes(id));
    if (chosen.length === 0 || chosen.length !== optionIds?.length) return 'BAD_ANSWER';
    return chosen.map(({ text }) => ({ text }));
  },

  mark(question, response) {
    const key = shown(question, 'rightAnswers');
    const needed = question.body.anyOneRight ? 1 : key.length;
    return [
      {
        given: response.map(({ text }) => pictured(question, { text })),
        right: key.map((text) => pictured(question, { text })),
        isRight: response.length === needed && response.every(({ text }) => key.includes(text)),
      },
    ];
  },

  key: (question) => shown(question, 'rightAnswers').map((text) => ({ text })),

  summarise(question, responses) {
    const [options, key] = [shown(question, 'options'), shown(question, 'rightAnswers')];
    const given = commonest(responses);
    return [
      ...options.map((text) => ({
        ...pictured(question, { text }),
        isRight: key.includes(text),
        givenBy: given.find((one) => one.text === text)?.givenBy ?? [],
      })),
      ...given.filter(({ text }) => !options.includes(text)).map((one) => ({ ...one, isRight: null })),
    ];
  },
};

export const singleChoice: Kind<ChoiceBody> = {
  ...multipleChoice,

  bodyOf: (written) => ({ ...multipleChoice.bodyOf(written), ...switchesOf(written, 'anyOneRight') }),

  fault: (question) =>
    multipleChoice.fault(question) ??
    (question.body.rightAnswers.length > 1 && !question.body.anyOneRight
      ? ['SEVERAL_RIGHT_ANSWERS', 'rightAnswers']
      : null),

  respond: (dealt, answer) =>
    answer.optionIds?.length === 1 ? multipleChoice.respond(dealt, answer) : 'BAD_ANSWER',

  help: {
    whyNot: ({ options }) =>
      options.filter(({ removed }) => !removed).length > FEWEST_OPTIONS ? null : 'TOO_FEW_OPTIONS',

    give(question, dealt, random) {
      const key = shown(question, 'rightAnswers');
      const wrong = dealt.options.filter(({ text, removed }) => !removed && !key.includes(text));
      if (wrong.length === 0) return null;
      const struck = pick(wrong, random);
      const options = dealt.options.map((one) => (one === struck ? { ...one, removed: true } : one));
      return { ...dealt, options };
    },
  },
};
