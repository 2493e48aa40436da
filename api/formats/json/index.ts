import { parseNumber } from '../../../rules/questions/numbers.ts';
import { isChoice, QUESTION_KINDS } from '../../../rules/questions/question.ts';
import { Collector, type Warn } from '../shared/collector.ts';
import { UNKNOWN_FORMAT } from '../shared/file-reasons.ts';
import { itemLines, looksLikeJson, parseJson } from '../shared/json.ts';
import { imageOf } from '../shared/question-of.ts';
import type {
  Bank,
  BankFile,
  BankPhrase,
  BankQuestion,
  Format,
  Reading,
  ReadOptions,
  Source,
} from '../shared/reading.ts';
import { BadEntry, unreadable } from '../shared/reasons.ts';
import { damageIn, languageIn, levelIn } from '../shared/sheets/cell-values.ts';
import { badField, phraseWithout, unknownVersion } from '../shared/sheets/reasons.ts';
import { dataUriOf } from '../shared/writing.ts';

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

function read({ text }: Source, options: ReadOptions): Reading {
  const file = fieldsOf(parseJson(text, options));
  const has = (name: string, field: string): boolean => {
    const entries = file[name];
    return Array.isArray(entries) && entries.some((entry) => field in fieldsOf(entry));
  };
  if (file.format !== FORMAT && !has('questions', 'rightAnswers') && !has('phrases', 'text'))
    throw unreadable(UNKNOWN_FORMAT, options);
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

function write({ questions, phrases }: Bank): BankFile {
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
  const content = `${JSON.stringify(file, null, 2)}\n`;
  return { fileName: 'speed-mages.json', mimeType: 'application/json', content, leftOut: 0 };
}

export const json: Format = { id: 'json', sniff: ({ text }) => looksLikeJson(text), read, write };
