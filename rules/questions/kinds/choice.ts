import { pick } from '../../random.ts';
import { MAX_OPTIONS } from '../faults.ts';
import { formattedForm, sameness } from '../formatting.ts';
import { answersFault, type Asked, commonest, type Kind, optionsOf, tidied } from '../kind.ts';
import { orderOptions } from '../option-order.ts';

export interface ChoiceBody {
  /** In the author's order. */
  options: string[];
  /** Some of the options. */
  rightAnswers: string[];
}

const FEWEST_OPTIONS = 2;

const shown = ({ formatted, body }: Asked<ChoiceBody>, field: 'options' | 'rightAnswers'): string[] =>
  body[field].map((text) => formattedForm(text, formatted));

/** It has no help: running out of wrong options would tell that all the rest are right. */
export const multipleChoice: Kind<ChoiceBody> = {
  bodyOf: (written) => ({
    options: tidied(written.options),
    rightAnswers: [...new Set(tidied(written.rightAnswers))],
  }),

  fault({ formatted, body: { options, rightAnswers } }) {
    if (options.length < FEWEST_OPTIONS || options.length > MAX_OPTIONS) return ['OPTION_COUNT', 'options'];
    const fault = answersFault('options', [...options, ...rightAnswers], formatted);
    if (fault) return fault;
    if (new Set(options).size < options.length) return ['OPTION_REPEATED', 'options'];
    if (rightAnswers.length === 0) return ['NO_RIGHT_ANSWER', 'rightAnswers'];
    return rightAnswers.every((answer) => options.includes(answer))
      ? null
      : ['RIGHT_ANSWER_UNKNOWN', 'rightAnswers'];
  },

  identity: (question) =>
    [shown(question, 'options'), shown(question, 'rightAnswers')].map((texts) => texts.map(sameness).sort()),

  deal: (question, random, prefix) => ({
    options: optionsOf(orderOptions(shown(question, 'options'), random), prefix),
  }),

  respond({ options }, { optionIds }) {
    const chosen = options.filter(({ id, removed }) => !removed && optionIds?.includes(id));
    if (chosen.length === 0 || chosen.length !== optionIds?.length) return 'BAD_ANSWER';
    return chosen.map(({ text }) => ({ text }));
  },

  mark(question, response) {
    const key = shown(question, 'rightAnswers');
    const isRight = response.length === key.length && response.every(({ text }) => key.includes(text));
    return [{ given: response, right: key.map((text) => ({ text })), isRight }];
  },

  key: (question) => shown(question, 'rightAnswers').map((text) => ({ text })),

  summarise(question, responses) {
    const [options, key] = [shown(question, 'options'), shown(question, 'rightAnswers')];
    const given = commonest(responses);
    return [
      ...options.map((text) => ({
        text,
        isRight: key.includes(text),
        givenBy: given.find((one) => one.text === text)?.givenBy ?? [],
      })),
      ...given.filter(({ text }) => !options.includes(text)).map((one) => ({ ...one, isRight: null })),
    ];
  },
};

export const singleChoice: Kind<ChoiceBody> = {
  ...multipleChoice,

  fault: (question) =>
    multipleChoice.fault(question) ??
    (question.body.rightAnswers.length > 1 ? ['SEVERAL_RIGHT_ANSWERS', 'rightAnswers'] : null),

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
