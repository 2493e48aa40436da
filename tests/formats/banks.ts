// Banks of every kind and setting, made of the texts that each notation could take for its own signs.
import fc from 'fast-check';
import { phraseFault, tidyPhrase } from '../../rules/content/phrase.ts';
import { formattedForm } from '../../rules/questions/formatting.ts';
import { keyValue } from '../../rules/questions/numbers.ts';
import { namesOthers } from '../../rules/questions/option-order.ts';
import { contentOf, QUESTION_KINDS, questionFault, withNumberKeys } from '../../rules/questions/question.ts';

const tricky = fc.constantFrom(
  ...`A B 1 2 007 1.50 1.500 =1+1 '=1 -5 @a " , ; | || * → -> = : ( ) ± ___ text: list:`.split(' '),
  ...['\n', '\t', ' ', '&amp;', '<b>x</b>', '<em>y</em>', '_x0041_'],
  ...['constructor', '__proto__', '\ufffd', 'ñ', '🐉', 'True', '{=a~b}'],
);
const text = fc
  .array(tricky, { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join('').trim())
  .filter(Boolean);
const texts = (minLength, maxLength) => fc.uniqueArray(text, { minLength, maxLength });
const label = text.filter((value) => !/[\n\t]/.test(value));
const bytes = fc.uint8Array({ minLength: 1 }).map((values) => Buffer.from(values));
const often = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const switches = (...names) => Object.fromEntries(names.map((name) => [name, fc.boolean()]));

const choice = (mostRight) =>
  fc
    .record({
      options: texts(2, 10),
      picks: fc.array(fc.nat(9), { minLength: 1, maxLength: mostRight }),
      ...switches('keepsOrder'),
    })
    .map(({ picks, ...own }) => ({
      ...own,
      rightAnswers: own.options.filter((_, at) => picks.some((pick) => pick % own.options.length === at)),
    }));
const single = fc.oneof(
  choice(1),
  choice(3).map((own) => ({ ...own, anyOneRight: true })),
);
const pictured = (choices) =>
  fc
    .tuple(
      choices,
      often(fc.array(fc.option(fc.record({ bytes })), { minLength: 10, maxLength: 10 })),
      fc.boolean(),
    )
    .map(([own, all, showsCaptions]) => {
      const optionImages = all?.slice(0, own.options.length);
      return optionImages?.some(Boolean) ? { ...own, optionImages, showsCaptions } : own;
    });
const typed = fc.record({
  rightAnswers: texts(1, 3),
  ...switches('caseCounts', 'isExact', 'accentsOptional', 'hasWildcards'),
});
const key = fc.constantFrom(
  '1.500',
  '1,234',
  '-12,000',
  '1500',
  '-0,50',
  '3/4',
  '1/3',
  '-1 1/2',
  '1.500,5',
  '2e-7',
  '0.125',
);
const numeric = fc
  .record({
    keys: fc.array(fc.tuple(key, fc.constantFrom(0, 1 / 7, 1.125, 1e-7, 1500)), {
      minLength: 1,
      maxLength: 3,
    }),
    unit: often(label),
    ...switches('mustBeSimplified'),
  })
  .map(({ keys, ...own }) => ({
    ...own,
    rightAnswers: keys.map(([one]) => one),
    tolerances: keys.map(([, margin]) => margin),
  }));
const ofKind = (bodies) => (kind) => bodies[kind].map((body) => ({ kind, ...body }));
const GAPS = { TEXT: typed, NUMBER: numeric, LIST: single, BANK: fc.record({ rightAnswers: texts(1, 1) }) };

const BODIES = {
  SINGLE_CHOICE: pictured(single),
  MULTIPLE_CHOICE: pictured(choice(3)),
  TEXT: typed,
  NUMBER: numeric,
  ORDER: fc.record({ rightAnswers: texts(2, 10) }),
  MATCH: fc.record({
    pairs: fc.array(fc.record({ left: text, right: text }), { minLength: 2, maxLength: 12 }),
    spares: texts(0, 2),
  }),
  GAPS: fc
    .record({
      text,
      gaps: fc.array(fc.oneof(...Object.keys(GAPS).map(ofKind(GAPS))), { minLength: 1, maxLength: 12 }),
      spares: texts(0, 2),
    })
    .map((own) => ({
      ...own,
      text: own.gaps.map((_, at) => `[[${own.gaps.length - at}]]`).join(own.text),
      spares: own.gaps.some(({ kind }) => kind === 'BANK') ? own.spares : [],
    })),
};

const entry = {
  text,
  level: fc.constantFrom(null, 'EASY', 'MEDIUM', 'HARD'),
  language: fc.constantFrom(null, 'ca', 'es', 'en-GB', 'gl', 'fr'),
  image: fc.option(fc.record({ bytes, alt: label })),
};
const details = fc.record({
  ...entry,
  formatted: fc.boolean(),
  explanation: fc.option(text),
  passage: often(text),
  sound: often(
    fc.record({ bytes: fc.constantFrom(Buffer.from('one'), Buffer.from('two')), transcript: text }),
  ),
  subject: fc.option(label),
  damage: fc.option(fc.integer({ min: 1, max: 500 })),
  missingImage: fc.option(label),
});

const contentWithPictures = (question) =>
  contentOf({
    ...question,
    optionImageIds: question.optionImages?.map((image) => image?.bytes.toString('hex')),
  });

const question = fc
  .tuple(details, fc.oneof(...QUESTION_KINDS.map(ofKind(BODIES))))
  .map(([own, body]) => ({
    ...{ options: [], rightAnswers: [], tolerances: [], ...own, ...body },
    missingImage: own.image ? null : own.missingImage,
    // Importing would set it.
    ...(namesOthers(body.options?.map((one) => formattedForm(one, own.formatted)) ?? []) && {
      keepsOrder: true,
    }),
  }))
  .filter((each) => !questionFault(contentWithPictures(each)));
const phrase = text.map(tidyPhrase).filter((each) => !phraseFault(each));

export const banks = fc.record({
  questions: fc.array(question, { minLength: 1, maxLength: 8 }),
  phrases: fc.array(fc.record({ ...entry, text: phrase }), { maxLength: 2 }),
});

/** All that a question is, with its number keys by their values. */
export function meaningOf(question) {
  const { level, language, image, missingImage, subject, damage, sound = null } = question;
  const content = contentWithPictures(withNumberKeys(question, (one) => String(keyValue(one))));
  return { ...content, level, language, image, missingImage, subject, damage, sound };
}
