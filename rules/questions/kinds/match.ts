import { shuffle } from '../../random.ts';
import { MAX_PAIRS, MAX_SPARES, tidy } from '../faults.ts';
import { formattedForm, sameness } from '../formatting.ts';
import { answersFault, type Asked, tidied } from '../kind.ts';
import { bankPart, inParts } from '../parts.ts';

export interface MatchBody {
  /** Several may have the same `right`. */
  pairs: { left: string; right: string }[];
  /** Right-hand items that go with none. */
  spares: string[];
}

const rightsOf = ({ pairs, spares }: MatchBody): string[] => [
  ...new Set([...pairs.map(({ right }) => right), ...spares]),
];

const shown = ({ formatted }: Asked<MatchBody>, text: string): string => formattedForm(text, formatted);

export const match = inParts<MatchBody>({
  namesParts: true,

  bodyOf: (written) => ({
    pairs: (written.pairs ?? []).map(({ left, right }) => ({ left: tidy(left), right: tidy(right) })),
    spares: tidied(written.spares),
  }),

  fault({ formatted, body }) {
    const { pairs, spares } = body;
    const lefts = pairs.map(({ left }) => left);
    const rights = new Set(pairs.map(({ right }) => right));
    if (pairs.length < 2 || pairs.length > MAX_PAIRS) return ['PAIR_COUNT', 'pairs'];
    if (spares.length > MAX_SPARES) return ['SPARE_COUNT', 'spares'];
    const fault =
      answersFault('pairs', [...lefts, ...rights], formatted) ?? answersFault('spares', spares, formatted);
    if (fault) return fault;
    if (new Set(lefts).size < lefts.length) return ['OPTION_REPEATED', 'pairs'];
    if (rightsOf(body).length < rights.size + spares.length) return ['OPTION_REPEATED', 'spares'];
    return rightsOf(body).length < 2 ? ['NOTHING_TO_CHOOSE', 'spares'] : null;
  },

  identity: (question) =>
    [
      question.body.pairs.map(({ left, right }) => `${shown(question, left)}\t${shown(question, right)}`),
      question.body.spares.map((spare) => shown(question, spare)),
    ].map((texts) => texts.map(sameness).sort()),

  partsOf: (question) =>
    question.body.pairs.map(({ left, right }) =>
      bankPart(shown(question, left), right, rightsOf(question.body), question.formatted),
    ),

  bank(question, random) {
    const { pairs } = question.body;
    return {
      texts: shuffle(rightsOf(question.body), random).map((text) => shown(question, text)),
      reusesOptions: new Set(pairs.map(({ right }) => right)).size < pairs.length,
    };
  },

  leastOpen: 2,
});
