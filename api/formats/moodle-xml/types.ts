// What each of Moodle's question types asks, and what is right in it.
import { groupBy } from '../../../rules/lists.ts';
import { MAX_GAPS, MAX_OPTIONS, QUESTION_FAULTS } from '../../../rules/questions/faults.ts';
import { parseNumber } from '../../../rules/questions/numbers.ts';
import {
  type Answers,
  choiceAnswers,
  distinct,
  matchAnswers,
  orderAnswers,
  showsSomething,
  sparesAmong,
  type Weighted,
} from '../shared/moodle/answers.ts';
import { clozePieces } from '../shared/moodle/cloze.ts';
import { type Asked, type Gap, type Piece, type Setting, withGaps } from '../shared/moodle/gaps.ts';
import { gapWithoutChoice, GROUPS_JOINED, onlyUnit, unitShown } from '../shared/moodle/reasons.ts';
import { numberAnswers, textAnswers, typeable } from '../shared/moodle/typed-answers.ts';
import { BadEntry } from '../shared/reasons.ts';
import { fromTyped, type RichText } from '../shared/rich-text.ts';
import { truthNamed } from '../shared/words.ts';
import type { Fields } from './fields.ts';
import { childrenOf, fieldOf, type XmlElement } from './xml-questions.ts';

type Reader<Result> = (fields: Fields, setting: Setting) => Result;

/** The value of `showunits` with which Moodle takes a bare number. */
const NO_UNITS = '3';

const isOff = ({ question }: Fields, name: string): boolean => /^(false|0)$/i.test(fieldOf(question, name));

function weightedBy<Text>(fields: Fields, textOf: (answer: XmlElement) => Text): Weighted<Text>[] {
  return fields.all('answer').map((answer) => {
    // Old files have the share in an element, from 0 to 1.
    const share = parseNumber(fieldOf(answer, 'fraction')) ?? 0;
    return { text: textOf(answer), weight: parseNumber(answer.attribs.fraction ?? '') ?? share * 100 };
  });
}

const choice =
  (isSingle?: boolean): Reader<Answers> =>
  (fields, { warn }) => {
    const options = weightedBy(fields, (answer) => fields.rich(answer));
    return {
      ...choiceAnswers(options, isSingle ?? !isOff(fields, 'single'), warn),
      keepsOrder: isOff(fields, 'shuffleanswers'),
    };
  };

const trueFalse: Reader<Answers> = (fields, setting) => {
  const right = weightedBy(fields, (answer) => fields.written(answer)).find(({ weight }) => weight > 0);
  const isTrue = truthNamed(right?.text ?? '');
  return isTrue === null ? choice(true)(fields, setting) : setting.truth(isTrue);
};

const shortAnswer: Reader<Answers> = (fields, { warn }) =>
  textAnswers(
    weightedBy(fields, (answer) => typeable(fields.written(answer), warn)),
    /^(true|1)$/i.test(fieldOf(fields.question, 'usecase')),
    warn,
  );

/** A unit's multiplier is how many of it make one of the answer's. */
function unitsOf(fields: Fields): { name: string; multiplier: number }[] {
  if (fieldOf(fields.question, 'showunits') === NO_UNITS) return [];
  return childrenOf(fields.all('units')[0], 'unit')
    .map((unit) => ({
      name: fieldOf(unit, 'unit_name'),
      multiplier: parseNumber(fieldOf(unit, 'multiplier')) ?? 1,
    }))
    .filter(({ name, multiplier }) => name && multiplier > 0);
}

const numerical: Reader<Answers> = (fields, { warn }) => {
  const units = unitsOf(fields);
  const unit = units.find(({ multiplier }) => multiplier === 1) ?? units[0];
  const inUnit = (written: string): string => {
    const value = parseNumber(written);
    return value === null || !unit || unit.multiplier === 1
      ? written
      : String(Number((value * unit.multiplier).toPrecision(12)));
  };
  const answers = numberAnswers(
    weightedBy(
      fields,
      (answer) => `${inUnit(fields.written(answer))}:${inUnit(fieldOf(answer, 'tolerance'))}`,
    ),
    warn,
  );
  if (!unit) return answers;
  const others = units.filter((one) => one !== unit).map(({ name }) => name);
  if (others.length > 0) warn(onlyUnit(unit.name, others.join(', ')));
  const isMarked = /^[12]$/.test(fieldOf(fields.question, 'unitgradingtype'));
  if (isMarked && parseNumber(fieldOf(fields.question, 'unitpenalty')) !== 0) warn(unitShown(unit.name));
  return { ...answers, unit: unit.name };
};

const matching: Reader<Answers> = (fields) =>
  matchAnswers(
    fields.all('subquestion').map((row) => ({
      left: fields.rich(row),
      right: fields.rich(childrenOf(row, 'answer')[0]),
    })),
  );

const ordering: Reader<Answers> = (fields) =>
  orderAnswers(fields.all('answer').map((item) => fields.rich(item)));

const cloze: Reader<Asked> = (fields, setting) => {
  const pieces = clozePieces(fields.written(fields.stem), setting.warn, (option) =>
    fields.withFiles(fromTyped(option), fields.stem),
  );
  return withGaps(pieces, (text) => fields.rich(fields.stem, text), setting);
};

/** `[[2]]` takes the second choice, from among those of its group. */
const missingWords =
  (name: 'selectoption' | 'dragbox'): Reader<Asked> =>
  (fields, setting) => {
    const choices = fields
      .all(name)
      .map((one) => ({ word: fields.rich(one), group: fieldOf(one, 'group') || '1' }));
    const parts = fields.written(fields.stem).split(/\[\[(\d+)\]\]/);
    const groups = groupBy(choices, ({ group }) => group);
    const banked = new Set<string>();
    const wordsOf = (group: string): RichText[] =>
      distinct((groups.get(group) ?? []).map(({ word }) => word).filter(showsSomething));
    const gapOf = (number: string): Gap => {
      const right = choices[Number(number) - 1];
      if (!right || !showsSomething(right.word)) throw new BadEntry(gapWithoutChoice(number));
      const options = wordsOf(right.group);
      // A bank has no groups, and a list is short.
      const isList =
        (name === 'selectoption' || groups.size > 1) && options.length > 1 && options.length <= MAX_OPTIONS;
      if (isList)
        return {
          kind: 'LIST',
          options,
          rightAnswers: [right.word],
          keepsOrder: isOff(fields, 'shuffleanswers'),
        };
      banked.add(right.group);
      return { kind: 'BANK', rightAnswers: [right.word] };
    };
    if (parts.length > 2 * MAX_GAPS + 1) throw new BadEntry(QUESTION_FAULTS.GAP_COUNT);
    const pieces = parts.map((part, index): Piece => (index % 2 === 0 ? part : gapOf(part)));
    const { text, answers } = withGaps(pieces, (written) => fields.rich(fields.stem, written), setting);
    if (banked.size > 1) setting.warn(GROUPS_JOINED);
    const used =
      answers.gaps?.flatMap(({ kind, rightAnswers }) => (kind === 'BANK' ? rightAnswers : [])) ?? [];
    return { text, answers: { ...answers, spares: sparesAmong([...banked].flatMap(wordsOf), used) } };
  };

const underText =
  (answersOf: Reader<Answers>): Reader<Asked> =>
  (fields, setting) => ({ text: fields.rich(fields.stem), answers: answersOf(fields, setting) });

export const TYPES = new Map<string, Reader<Asked>>(
  Object.entries({
    multichoice: underText(choice()),
    multichoiceset: underText(choice(false)),
    oumultiresponse: underText(choice(false)),
    truefalse: underText(trueFalse),
    shortanswer: underText(shortAnswer),
    numerical: underText(numerical),
    matching: underText(matching),
    match: underText(matching),
    ddmatch: underText(matching),
    ordering: underText(ordering),
    cloze,
    multianswer: cloze,
    gapselect: missingWords('selectoption'),
    ddwtos: missingWords('dragbox'),
  }),
);
