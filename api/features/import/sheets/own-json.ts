import { isChoice, parseNumber, QUESTION_KINDS } from '../../../../rules/questions/question.ts';
import { Collector, type Warn } from '../entries/collector.ts';
import { imageOf } from '../entries/question-of.ts';
import { BadEntry, unreadable } from '../entries/reasons.ts';
import type { Bank, BankPhrase, BankQuestion, Reading, ReadOptions } from '../reading.ts';
import { itemLines } from '../text/json-lines.ts';
import { damageIn, languageIn, levelIn } from './cell-values.ts';
import { dataUriOf } from './data-uri.ts';
import { badField, phraseWithout, unknownVersion } from './reasons.ts';

const FORMAT = 'speed-mages';
const VERSION = 1;

type Fields = Partial<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? value : {});

function textOf(value: unknown, name: string): string {
  if (typeof value !== 'string' && typeof value !== 'number') throw new BadEntry(badField(name));
  return String(value);
}

const optional = (fields: Fields, name: string): string => textOf(fields[name] ?? '', name).trim();

function list(fields: Fields, name: string): string[] {
  const values = fields[name] ?? [];
  if (!Array.isArray(values)) throw new BadEntry(badField(name));
  return values.map((value) => textOf(value, name));
}

function entryOf(fields: Fields, warn: Warn): BankPhrase & Pick<BankQuestion, 'missingImage'> {
  const source = optional(fields, 'image');
  return {
    text: textOf(fields.text, 'text'),
    level: levelIn(optional(fields, 'level'), warn),
    language: languageIn(optional(fields, 'language'), warn),
    ...imageOf(source ? { source, alt: optional(fields, 'imageAlt') } : null),
  };
}

function phraseOf(fields: Fields, warn: Warn): BankPhrase {
  const { missingImage, ...phrase } = entryOf(fields, warn);
  if (missingImage) warn(phraseWithout(missingImage));
  return phrase;
}

function questionOf(fields: Fields, warn: Warn): BankQuestion {
  const entry = entryOf(fields, warn);
  const [options, rightAnswers] = [list(fields, 'options'), list(fields, 'rightAnswers')];
  const choice = rightAnswers.length > 1 ? 'MULTIPLE_CHOICE' : 'SINGLE_CHOICE';
  const named = fields.kind ?? (options.length > 0 ? choice : 'TEXT');
  const kind = QUESTION_KINDS.find((known) => known === named);
  if (!kind) throw new BadEntry(badField('kind'));
  if (!isChoice(kind) && options.length > 0) throw new BadEntry(badField('options'));
  const formatted = fields.formatted ?? false;
  if (typeof formatted !== 'boolean') throw new BadEntry(badField('formatted'));
  return {
    ...entry,
    kind,
    formatted,
    options,
    rightAnswers,
    tolerances: list(fields, 'tolerances').map((tolerance) => parseNumber(tolerance) ?? -1),
    explanation: optional(fields, 'explanation'),
    subject: optional(fields, 'subject'),
    damage: damageIn(optional(fields, 'damage'), warn),
  };
}

/** `text` is the source of `json`, which tells each entry's line. Null when it is not this game's JSON. */
export function readOwnJson(json: unknown, text: string, options: ReadOptions): Reading | null {
  const file = fieldsOf(json);
  const has = (name: string, field: string): boolean => {
    const entries = file[name];
    return Array.isArray(entries) && entries.some((entry) => field in fieldsOf(entry));
  };
  if (file.format !== FORMAT && !has('questions', 'rightAnswers') && !has('phrases', 'text')) return null;
  if (Number(file.version ?? VERSION) !== VERSION) throw unreadable(unknownVersion(VERSION), options);

  const collector = new Collector(options);
  const each = (name: string, read: (line: number, fields: Fields) => void): void => {
    const entries = file[name] ?? [];
    if (!Array.isArray(entries)) throw unreadable(badField(name), options);
    const lines = itemLines(text, name);
    for (const entry of entries) read(lines.next().value ?? 1, fieldsOf(entry));
  };
  each('questions', (line, fields) => collector.question(line, (warn) => questionOf(fields, warn)));
  each('phrases', (line, fields) => collector.phrase(line, (warn) => phraseOf(fields, warn)));
  return collector.reading('json');
}

export function writeOwnJson({ questions, phrases }: Bank): string {
  const shared = ({ level, language, image }: BankPhrase, missingImage: string | null): Fields => ({
    level,
    language,
    imageAlt: image?.alt ?? null,
    image: image ? dataUriOf(image) : missingImage,
  });
  const file = {
    format: FORMAT,
    version: VERSION,
    questions: questions.map((question) => {
      const { kind, text, options, rightAnswers, tolerances, explanation, formatted, subject, damage } =
        question;
      const own = { kind, text, options, rightAnswers, tolerances, explanation, formatted, subject, damage };
      return { ...own, ...shared(question, question.missingImage) };
    }),
    phrases: phrases.map((phrase) => ({ text: phrase.text, ...shared(phrase, null) })),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
