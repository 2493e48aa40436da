import { describe, expect, test } from '@jest/globals';
import { answerOf } from '../../api/cli/demo/answer.ts';
import {
  contentOf,
  identityOf,
  judge,
  keyOf,
  kindOf,
  plainLinesOf,
  QUESTION_KINDS,
  questionFault,
  writtenOf,
} from '../../rules/questions/question.ts';
import { seededRandom } from '../support/seeded.ts';

const pairsOf = (text) => text.split(' ').map(([left, right]) => ({ left, right }));

const SAMPLES = {
  SINGLE_CHOICE: { options: ['a', 'b<', 'c', 'd'], rightAnswers: ['a'] },
  MULTIPLE_CHOICE: { options: ['a', 'b<', 'c'], rightAnswers: ['a', 'b<'] },
  TEXT: { rightAnswers: ['a<b'] },
  NUMBER: { rightAnswers: ['3/4'], unit: 'kg' },
  ORDER: { rightAnswers: ['to', 'be', 'or', 'not', 'to', '<'] },
  MATCH: { pairs: pairsOf('ax by cx d<'), spares: ['z'] },
  GAPS: {
    text: '[[1]] [[2]] [[3]] [[4]] [[5]]',
    gaps: [
      { kind: 'TEXT', rightAnswers: ['r&*d', 'ink'], hasWildcards: true },
      { kind: 'NUMBER', rightAnswers: ['1500'], unit: 'm' },
      { kind: 'LIST', options: ['is', 'are', 'am'], rightAnswers: ['is'] },
      { kind: 'BANK', rightAnswers: ['sun'] },
      { kind: 'BANK', rightAnswers: ['moon'] },
    ],
    spares: ['star'],
  },
};

const sample = (kind, change) => contentOf({ kind, text: 'Which?', ...SAMPLES[kind], ...change });
const deal = (question, seed = 1) => kindOf(question).deal(question, seededRandom(seed), 'o');

/** Fills each slot with the option that has the text, or else with the text. */
function fill(question, texts, dealt = deal(question)) {
  const used = new Set(dealt.slots.map(({ filled }) => filled));
  const parts = texts.map((wanted, index) => {
    const { entry, options } = dealt.slots[index] ?? {};
    const alike = (entry === 'BANK' ? dealt.options : options)?.filter(({ text }) => text === wanted) ?? [];
    const id = (alike.find(({ id }) => !used.has(id)) ?? alike[0])?.id ?? wanted;
    return (used.add(id), id);
  });
  const response = kindOf(question).respond(dealt, { parts });
  return typeof response === 'string' ? response : judge(question, response);
}

describe.each(QUESTION_KINDS)('%s', (kind) => {
  const question = sample(kind);

  test('is playable, the same when written again, and right for its own key', () => {
    expect(questionFault(question)).toBeNull();
    expect(contentOf(writtenOf(question))).toEqual(question);
    expect(judge(question, keyOf(question))).toMatchObject({ verdict: 'RIGHT', share: 1 });
    expect(judge(question, [])).toMatchObject({ verdict: 'WRONG', share: 0 });
  });

  test('is answered rightly or wrongly at will by a simulated player, with any amount of help', () => {
    const { respond, help } = kindOf(question);
    for (let seed = 0; seed < 20; seed++) {
      const random = seededRandom(seed);
      for (let dealt = deal(question, seed); dealt;) {
        const verdictOf = (isRight) =>
          judge(question, respond(dealt, answerOf(question, dealt, isRight, random))).verdict;
        expect([true, false].map(verdictOf)).toEqual(['RIGHT', 'WRONG']);
        dealt = help && !help.whyNot(dealt) && help.give(question, dealt, random);
      }
    }
  });

  test('takes no answer of another shape', () => {
    for (const answer of [{}, { optionIds: [] }, { optionIds: ['x'] }, { parts: [] }, { text: ' ' }])
      expect(typeof kindOf(question).respond(deal(question), answer)).toBe('string');
  });

  test('has the same ids in every deal, and each option in every place', () => {
    const deals = Array.from({ length: 200 }, (_, seed) => deal(question, seed));
    const lists = (dealt) => [dealt, ...(dealt.slots ?? [])].map(({ options }) => options);
    for (const [list, first] of lists(deals[0]).entries())
      for (const [place, { id }] of first.entries()) {
        const there = deals.map((dealt) => lists(dealt)[list][place]);
        expect(new Set(there.map((option) => option.id))).toEqual(new Set([id]));
        expect(new Set(there.map(({ text }) => text))).toEqual(new Set(first.map(({ text }) => text)));
      }
  });
});

describe('ORDER', () => {
  const ordering = (items) => sample('ORDER', { rightAnswers: [...items] });
  const dealsOf = (items) => {
    const texts = Array.from({ length: 100 }, (_, seed) =>
      deal(ordering(items), seed)
        .options.map(({ text }) => text)
        .join(''),
    );
    return [...new Set(texts)].sort();
  };

  test('is dealt in every order but the right one, except that two items come either way', () => {
    expect(dealsOf('abc')).toEqual(['acb', 'bac', 'bca', 'cab', 'cba']);
    expect(dealsOf('aab')).toEqual(['aba', 'baa']);
    expect(dealsOf('ab')).toEqual(['ab', 'ba']);
  });

  test('counts the items that are in their places', () => {
    expect(['abcd', 'abdc', 'bcda'].map((items) => fill(ordering('abcd'), [...items]).share)).toEqual([
      1, 0.5, 0,
    ]);
    expect(fill(ordering('abc'), [...'aaa'])).toBe('BAD_ANSWER');
  });

  test('is another question in another order', () => {
    expect(identityOf(ordering('abc'))).not.toEqual(identityOf(ordering('cba')));
  });
});

describe('MATCH', () => {
  const question = sample('MATCH');

  test('counts the share of pairs, with blanks as wrong, and is read with its labels', () => {
    expect(fill(question, ['x', 'y', 'x', '&lt;']).verdict).toBe('RIGHT');
    const { verdict, share, response } = fill(question, ['x', 'z', 'x', '']);
    expect({ verdict, share }).toEqual({ verdict: 'WRONG', share: 0.5 });
    expect(plainLinesOf(question, response)).toEqual(['a → x', 'b → z', 'c → x']);
    expect(judge(sample('MATCH', { pairs: pairsOf('d< cx bz ax') }), response).share).toBe(0.75);
  });

  test('lets an item be used twice only where one has to be', () => {
    expect(fill(sample('MATCH', { pairs: pairsOf('ax by') }), ['x', 'x'])).toBe('BAD_ANSWER');
    expect(fill(question, ['', '', '', ''])).toBe('BAD_ANSWER');
  });

  test('is the same question in any order, and another with other pairs', () => {
    const [own, reordered, crossed] = ['ax by', 'by ax', 'ay bx'].map((pairs) =>
      identityOf(sample('MATCH', { pairs: pairsOf(pairs) })),
    );
    expect(reordered).toEqual(own);
    expect(crossed).not.toEqual(own);
  });

  test('is summarised pair by pair', () => {
    const responses = [
      ['x', 'y', 'x', '&lt;'],
      ['z', 'y', '', ''],
    ].map((texts) => fill(question, texts).response);
    expect(kindOf(question).summarise(question, responses).slice(0, 3)).toEqual([
      { part: 'a', text: 'x', isRight: true, givenBy: [0] },
      { part: 'a', text: 'z', isRight: false, givenBy: [1] },
      { part: 'b', text: 'y', isRight: true, givenBy: [0, 1] },
    ]);
  });
});

describe('GAPS', () => {
  const question = sample('GAPS');

  test('marks each gap as its own kind would', () => {
    expect(fill(question, ['R&D.', '1.500 m', 'is', 'sun', 'moon']).verdict).toBe('RIGHT');
    const { share, response } = fill(question, ['ínk', '15', 'is', 'sun', 'star']);
    expect(share).toBe(0.4);
    expect(
      kindOf(question)
        .mark(question, response)
        .map(({ isRight, slip }) => slip ?? isRight),
    ).toEqual(['ACCENT', false, true, true, false]);
    expect(fill(question, ['ink', 'many', 'is', 'sun', 'moon'])).toBe('ANSWER_NOT_A_NUMBER');
    expect(fill(question, ['ink', '1500', 'sun', 'sun', 'moon'])).toBe('BAD_ANSWER');
  });

  test('shows nothing of a typed key', () => {
    const other = {
      gaps: SAMPLES.GAPS.gaps.with(0, { kind: 'TEXT', rightAnswers: ['a far longer answer'] }),
    };
    expect(deal(sample('GAPS', other))).toEqual(deal(question));
  });
});

test.each([
  ['ORDER', 2],
  ['MATCH', 2],
  ['GAPS', 1],
])('mana fills the slots of %s rightly, and leaves %d', (kind, left) => {
  const question = sample(kind);
  const { help } = kindOf(question);
  for (let seed = 0; seed < 30; seed++) {
    let dealt = deal(question, seed);
    const random = seededRandom(seed);
    while (!help.whyNot(dealt)) dealt = help.give(question, dealt, random);
    expect(dealt.slots.filter(({ filled }) => !filled)).toHaveLength(left);
    expect(
      fill(
        question,
        dealt.slots.map(() => ''),
        dealt,
      ),
    ).toBe('BAD_ANSWER');
    const own = keyOf(question).map(({ text }, index) =>
      dealt.slots[index].filled ? '' : text.replace('&amp;', '&'),
    );
    expect(fill(question, own, dealt).verdict).toBe('RIGHT');
  }
});

describe('a single choice', () => {
  const anyOne = sample('SINGLE_CHOICE', { rightAnswers: ['a', 'c', 'd'], anyOneRight: true });

  test('may take any one of several, and mana strikes none of them', () => {
    expect(['a', 'b&lt;', 'c'].map((text) => judge(anyOne, [{ text }]).share)).toEqual([1, 0, 1]);
    const { help } = kindOf(anyOne);
    const helped = help.give(anyOne, deal(anyOne), seededRandom(1));
    expect(helped.options.filter(({ removed }) => removed)).toMatchObject([{ text: 'b&lt;' }]);
    expect(help.give(anyOne, helped, seededRandom(1))).toBeNull();
  });

  test('may keep its order, and keeps each picture with its option', () => {
    const pictured = { optionImageIds: ['A', null, 'C', 'D'] };
    for (let seed = 0; seed < 10; seed++) {
      const kept = deal(sample('SINGLE_CHOICE', { keepsOrder: true }), seed).options;
      expect(kept.map(({ text }) => text[0]).join('')).toBe('abcd');
      for (const { text, imageId } of deal(sample('SINGLE_CHOICE', pictured), seed).options)
        expect(imageId).toBe(text.length === 1 ? text.toUpperCase() : undefined);
    }
  });
});

test.each([
  ['SINGLE_CHOICE', { rightAnswers: ['a', 'c'] }, 'SEVERAL_RIGHT_ANSWERS', 'rightAnswers'],
  ['SINGLE_CHOICE', { optionImageIds: ['A', 'A'] }, 'PICTURE_REPEATED', 'options'],
  ['TEXT', { passage: 'x'.repeat(10_001) }, 'PASSAGE_TOO_LONG', 'passage'],
  ['ORDER', { rightAnswers: ['a', 'a'] }, 'ITEM_COUNT', 'rightAnswers'],
  ['ORDER', { rightAnswers: [...'abcdefghijk'] }, 'ITEM_COUNT', 'rightAnswers'],
  ['MATCH', { pairs: pairsOf('ax') }, 'PAIR_COUNT', 'pairs'],
  ['MATCH', { pairs: pairsOf('ax ay') }, 'OPTION_REPEATED', 'pairs'],
  ['MATCH', { pairs: pairsOf('ax bx'), spares: [] }, 'NOTHING_TO_CHOOSE', 'spares'],
  ['MATCH', { spares: ['x'] }, 'OPTION_REPEATED', 'spares'],
  ['GAPS', { gaps: [] }, 'GAP_COUNT', 'gaps'],
  ['GAPS', { text: '[[1]] [[2]] [[3]] [[4]] [[4]]' }, 'GAP_MARKS', 'text'],
  ['GAPS', { text: '[[1]] [[2]] [[3]] [[4]] \\(x^[[5]]\\)' }, 'GAP_MARKS', 'text'],
  ['GAPS', { text: '[[1]]', gaps: [{ kind: 'NUMBER', rightAnswers: ['x'] }] }, 'NOT_A_NUMBER', 'gaps.0'],
])('%s with %j is refused as %s, in %s', (kind, change, ...fault) => {
  expect(questionFault(sample(kind, change))).toEqual(fault);
});

test('mana fills a gap with a number that is right, as its language writes it, and the result keeps its unit', () => {
  const helpedIn = (gap) => {
    const gaps = Array(2).fill({ kind: 'NUMBER', ...gap });
    const question = { ...contentOf({ kind: 'GAPS', text: '[[1]] [[2]]', gaps }), language: 'ca' };
    const kind = kindOf(question);
    const dealt = kind.help.give(question, deal(question), () => 0);
    const { filled } = dealt.slots[0];
    const parts = kind.mark(question, kind.respond(dealt, { parts: ['', `${filled}${gap.unit ?? ''}`] }));
    expect(parts.map(({ isRight }) => isRight)).toEqual([true, true]);
    return parts.map(({ given }) => given[0].text);
  };
  expect(helpedIn({ rightAnswers: ['1.125'], unit: 'm' })).toEqual(['1,125 m', '1,125m']);
  expect(
    ['-6/8', '4/2', '1 2/4', '1 1/2'].map(
      (key) => helpedIn({ rightAnswers: [key], mustBeSimplified: true })[0],
    ),
  ).toEqual(['-3/4', '2', '3/2', '1 1/2']);
});
