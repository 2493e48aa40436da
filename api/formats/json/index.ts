import type { Gap } from '../../../rules/questions/kinds/gaps.ts';
import { keyValue } from '../../../rules/questions/numbers.ts';
import {
  contentOf,
  kindOf,
  QUESTION_KINDS,
  type QuestionKind,
  withNumberKeys,
} from '../../../rules/questions/question.ts';
import {
  type Answers,
  type GapAnswers,
  numberReader,
  type ReadQuestion,
  SWITCHES,
  writtenNumber,
} from '../shared/answers.ts';
import { Collector } from '../shared/collector.ts';
import { UNKNOWN_FORMAT } from '../shared/file-reasons.ts';
import { itemLines, looksLikeJson, parseJson } from '../shared/json.ts';
import { imageOf, optionImageOf } from '../shared/question-media.ts';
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
import { BadEntry, unreadable, type Warn } from '../shared/reasons.ts';
import { damageIn, languageIn, levelIn } from '../shared/sheets/cell-values.ts';
import { badField, phraseWithout, unknownVersion } from '../shared/sheets/reasons.ts';
import { type SoundReader, soundReader, soundWriter } from '../shared/sounds.ts';
import { dataUriOf } from '../shared/writing.ts';

const FORMAT = 'speed-mages';
const VERSION = 2;
const GAP_KINDS: Gap['kind'][] = ['TEXT', 'NUMBER', 'LIST', 'BANK'];

type Fields = Partial<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? value : {});

function textOf(value: unknown, name: string): string {
  if (typeof value !== 'string' && typeof value !== 'number') throw new BadEntry(badField(name));
  return String(value);
}

const optional = (fields: Fields, name: string): string => textOf(fields[name] ?? '', name).trim();

function valuesOf(fields: Fields, name: string): unknown[] {
  const values = fields[name] ?? [];
  if (!Array.isArray(values)) throw new BadEntry(badField(name));
  return values;
}

const list = (fields: Fields, name: string): string[] =>
  valuesOf(fields, name).map((value) => textOf(value, name));

function flag(fields: Fields, name: string): boolean {
  const value = fields[name] ?? false;
  if (typeof value !== 'boolean') throw new BadEntry(badField(name));
  return value;
}

function oneOf<Kind>(kinds: Kind[], named: unknown): Kind {
  const kind = kinds.find((known) => known === named);
  if (!kind) throw new BadEntry(badField('kind'));
  return kind;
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

type KeyReader = (value: unknown, name: string) => string;

/** The fields that a question and a gap share. */
function partOf<Kind extends string>(
  kind: Kind,
  fields: Fields,
  keyOf: KeyReader,
): Omit<Answers, 'kind'> & { kind: Kind } {
  return {
    kind,
    options: list(fields, 'options'),
    rightAnswers: valuesOf(fields, 'rightAnswers').map((value) =>
      (kind === 'NUMBER' ? keyOf : textOf)(value, 'rightAnswers'),
    ),
    tolerances: valuesOf(fields, 'tolerances').map((value) => keyValue(keyOf(value, 'tolerances')) ?? -1),
    unit: optional(fields, 'unit'),
    ...Object.fromEntries(SWITCHES.filter((name) => flag(fields, name)).map((name) => [name, true])),
  };
}

function kindIn(fields: Fields): QuestionKind {
  const has = (name: string, least = 1): boolean => valuesOf(fields, name).length >= least;
  const choice = has('rightAnswers', 2) && !fields.anyOneRight ? 'MULTIPLE_CHOICE' : 'SINGLE_CHOICE';
  const implied = has('pairs') ? 'MATCH' : has('gaps') ? 'GAPS' : has('options') ? choice : 'TEXT';
  const kind = oneOf(QUESTION_KINDS, fields.kind ?? implied);
  const stray = ['options', 'pairs', 'gaps', 'spares'].find(
    (name) => has(name) && !(name in kindOf({ kind }).bodyOf({ spares: [''] })),
  );
  if (stray) throw new BadEntry(badField(stray));
  return kind;
}

function gapOf(fields: Fields, keyOf: KeyReader): GapAnswers {
  const hasOptions = valuesOf(fields, 'options').length > 0;
  const kind = oneOf(GAP_KINDS, fields.kind ?? (hasOptions ? 'LIST' : 'TEXT'));
  if (hasOptions && kind !== 'LIST') throw new BadEntry(badField('options'));
  return partOf(kind, fields, keyOf);
}

function translationOf({ translation }: Fields): Answers['translation'] {
  if (translation == null) return null;
  const { from, to } = fieldsOf(translation);
  return { from: textOf(from, 'from'), to: textOf(to, 'to') };
}

/** What a question needs to know of its file. */
interface Setting {
  version: number | null;
  soundOf: SoundReader;
  options: ReadOptions;
}

function questionOf(fields: Fields, { version, soundOf, options }: Setting, warn: Warn): ReadQuestion {
  const entry = entryOf(fields, warn);
  const readNumber = numberReader(entry, options, warn);
  const keyOf: KeyReader = (value, name) =>
    readNumber(textOf(value, name), version === 1 || typeof value === 'number' ? 'CERTAIN' : 'LANGUAGE');
  return Object.assign(entry, partOf(kindIn(fields), fields, keyOf), {
    pairs: valuesOf(fields, 'pairs')
      .map(fieldsOf)
      .map(({ left, right }) => ({ left: textOf(left, 'left'), right: textOf(right, 'right') })),
    gaps: valuesOf(fields, 'gaps').map((gap) => gapOf(fieldsOf(gap), keyOf)),
    spares: list(fields, 'spares'),
    translation: translationOf(fields),
    id: optional(fields, 'id'),
    inFreePlay: fields.inFreePlay == null ? null : flag(fields, 'inFreePlay'),
    missingMedia: optional(fields, 'missingMedia'),
    awaitsKey: flag(fields, 'awaitsKey'),
    optionImages: valuesOf(fields, 'optionImages').map((source) =>
      optionImageOf(textOf(source ?? '', 'optionImages').trim()),
    ),
    formatted: flag(fields, 'formatted'),
    explanation: optional(fields, 'explanation'),
    passage: optional(fields, 'passage'),
    ...soundOf(optional(fields, 'sound'), optional(fields, 'transcript')),
    subject: optional(fields, 'subject'),
    damage: damageIn(optional(fields, 'damage'), warn),
  });
}

function read({ text }: Source, options: ReadOptions): Reading {
  const file = fieldsOf(parseJson(text, options));
  const has = (name: string, field: string): boolean => {
    const entries = file[name];
    return Array.isArray(entries) && entries.some((entry) => field in fieldsOf(entry));
  };
  const hasEntries =
    ['rightAnswers', 'pairs', 'gaps'].some((field) => has('questions', field)) || has('phrases', 'text');
  if (file.format !== FORMAT && !hasEntries) throw unreadable(UNKNOWN_FORMAT, options);
  const version = file.version == null ? null : Number(file.version);
  if (![null, 1, VERSION].includes(version)) throw unreadable(unknownVersion(VERSION), options);

  const sounds = [file.questions].flat().map((entry) => fieldsOf(entry).sound);
  const soundOf = soundReader(sounds.filter((source) => typeof source === 'string'));
  const collector = new Collector(options);
  const each = (name: string, read: (line: number, fields: Fields) => void): void => {
    const entries = file[name] ?? [];
    if (!Array.isArray(entries)) throw unreadable(badField(name), options);
    const lines = itemLines(text, name);
    for (const entry of entries) read(lines.next().value ?? 1, fieldsOf(entry));
  };
  each('questions', (line, fields) =>
    collector.question(line, (warn) => questionOf(fields, { version, soundOf, options }, warn)),
  );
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
  const sourceOf = soundWriter();
  const file = {
    format: FORMAT,
    version: VERSION,
    questions: questions.map((question) => {
      const { id, subject, inFreePlay, damage, language, optionImages, sound } = question;
      const { kind, text, body, ...details } = contentOf(
        withNumberKeys(question, (key) => writtenNumber(key, language)),
      );
      return {
        ...{ id, kind, text, options: [], rightAnswers: [], tolerances: [], ...body },
        // The body keeps this setting only beside the ids of stored pictures.
        showsCaptions: question.showsCaptions || undefined,
        missingMedia: question.missingMedia || undefined,
        awaitsKey: question.awaitsKey || undefined,
        ...{ ...details, subject, inFreePlay, damage, ...shared(question, question.missingImage) },
        optionImages: optionImages?.map((image) => image && dataUriOf(image)),
        ...(sound && { transcript: sound.transcript, sound: sourceOf(sound) }),
      };
    }),
    phrases: phrases.map((phrase) => ({ text: phrase.text, ...shared(phrase, null) })),
  };
  const content = `${JSON.stringify(file, null, 2)}\n`;
  return { fileName: 'speed-mages.json', mimeType: 'application/json', content, leftOut: 0 };
}

export const json: Format = { id: 'json', sniff: ({ text }) => looksLikeJson(text), read, write };
