import type { Cell } from '../../formats/write-table.ts';
import type { ClassReport, PupilReport, QuestionReport, Tally } from '../../generated/schema.ts';
import type { Words } from './words.ts';

const tenths = (value: number | null): Cell => (value === null ? null : Math.round(value * 10) / 10);
const seconds = (ms: number | null): Cell => (ms === null ? null : Math.round(ms / 100) / 10);
const yesIf = (isSo: boolean, words: Words): Cell => (isSo ? words.yes : null);
const isSmall = ({ answers, isSmallSample }: Tally): boolean => answers > 0 && isSmallSample;

export const flagsTable = ({ pupils }: ClassReport, words: Words): Cell[][] => [
  [words.pupil, words.flag, words.subject, words.counted, words.count, words.answers],
  ...pupils.flatMap(({ name, flags }) =>
    flags.map(({ kind, subject, count, outOf }) => [
      name,
      words.flags[kind],
      subject,
      words.counts[kind],
      count,
      outOf,
    ]),
  ),
];

export function heatMapTable({ pupils, subjects, overall }: ClassReport, words: Words): Cell[][] {
  const names = [words.allSubjects, ...subjects.map(({ name }) => name)];
  const row = (name: string, tallies: Tally[]): Cell[] => [
    name,
    ...tallies.flatMap(({ percent, answers }) => [percent, answers]),
    tallies.flatMap((tally, index) => (isSmall(tally) ? names[index] : [])).join(', '),
  ];
  return [
    [
      words.pupil,
      ...names.flatMap((name) => [`${name}: ${words.percent}`, `${name}: ${words.answers}`]),
      words.smallSample,
    ],
    ...pupils.map((pupil) => row(pupil.name, [pupil.overall, ...pupil.bySubject])),
    row(words.wholeClass, [overall, ...subjects.map(({ tally }) => tally)]),
  ];
}

export const assignmentsTable = ({ pupils, assignments }: ClassReport, words: Words): Cell[][] => [
  [
    words.pupil,
    ...assignments.map(({ title, mode }) => `${title}: ${mode === 'COUNT' ? words.ofGoal : words.mark}`),
  ],
  ...pupils.map(({ name }, index) => [
    name,
    ...assignments.map(({ mode, percents, marks }) => (mode === 'COUNT' ? percents : marks)[index] ?? null),
  ]),
];

export function questionsTable({ questions }: QuestionReport, words: Words): Cell[][] {
  const most = questions.reduce((sofar, { choices }) => Math.max(sofar, choices.length), 0);
  const places = Array.from({ length: most }, (_, index) => index);
  return [
    [
      ...[
        words.question,
        words.subject,
        words.deleted,
        words.firstAttempts,
        words.percent,
        words.smallSample,
      ],
      ...[words.medianTime, words.unanswered, words.suspect, words.meanShare],
      ...places.flatMap((at) =>
        [words.answer, words.isRight, words.times].map((word) => `${word} ${at + 1}`),
      ),
    ],
    ...questions.map(
      ({ text, subject, question, firstAttempts, meanPercent, medianMs, unanswered, choices }) => [
        ...[text, subject, yesIf(!question, words), firstAttempts.answers, firstAttempts.percent],
        ...[yesIf(isSmall(firstAttempts), words), seconds(medianMs), unanswered],
        choices.flatMap((choice) => (choice.isSuspect ? choice.text : [])).join(', '),
        meanPercent,
        ...places.flatMap((at): Cell[] => {
          const choice = choices[at];
          return choice ? [choice.text, yesIf(choice.isRight, words), choice.count] : [null, null, null];
        }),
      ],
    ),
  ];
}

export const pupilTable = ({ name, weeks }: PupilReport, words: Words): Cell[][] => [
  [
    ...[
      words.pupil,
      words.week,
      words.answers,
      words.percent,
      words.medianTime,
      `${words.answers}: ${words.smallSample}`,
    ],
    ...[words.phrases, words.speed, `${words.phrases}: ${words.smallSample}`],
  ],
  ...weeks.map(({ monday, tally, medianMs, phrases, wordsPerMinute, isSmallTypingSample }) => [
    ...[name, monday, tally.answers, tally.percent, seconds(medianMs), yesIf(isSmall(tally), words)],
    ...[phrases, tenths(wordsPerMinute), yesIf(phrases > 0 && isSmallTypingSample, words)],
  ]),
];
