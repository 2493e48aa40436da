import type { Level } from '../../../rules/level.ts';
import type { Language } from '../../../rules/locale.ts';
import type { Lacks, WholeQuestion } from '../../../rules/questions/question.ts';

export const MAX_ENTRIES = 50_000;
export { MAX_FILE_BYTES, MAX_IMAGE_BYTES } from '../../../rules/content/limits.ts';

export interface Media {
  /** As the file holds it: not yet checked. */
  bytes: Buffer;
}

export interface BankImage extends Media {
  alt: string;
}

export interface BankSound extends Media {
  transcript: string;
  /** Known only of a stored one. */
  mimeType?: string;
}

/** Null wherever the file does not say. */
interface BankEntry {
  level: Level | null;
  /** A BCP 47 tag. */
  language: string | null;
  image: BankImage | null;
}

export interface BankQuestion extends BankEntry, Lacks, Omit<WholeQuestion, 'optionImageIds'> {
  /** Only in our own exports. Importing it again updates that question. */
  id?: string | null;
  /** False if its subject is only for assignments. */
  inFreePlay?: boolean | null;
  /** One for each option, if any has a picture. */
  optionImages?: (Media | null)[];
  sound?: BankSound | null;
  subject: string | null;
  damage: number | null;
}

export interface BankPhrase extends BankEntry {
  text: string;
}

/** What readers give and writers take. */
export interface Bank {
  questions: BankQuestion[];
  phrases: BankPhrase[];
}

export interface Place {
  line: number;
  /** Its worksheet, if the workbook has several. */
  sheet?: string;
}

export interface Note extends Place {
  reason: string;
}

export const COLUMN_ROLES = [
  'IGNORE',
  'TEXT',
  'OPTION',
  'RIGHT_ANSWER',
  'WRONG_ANSWER',
  'EXPLANATION',
  'SUBJECT',
  'LEVEL',
  'LANGUAGE',
  'KIND',
  'IMAGE',
  'IMAGE_ALT',
  'DAMAGE',
  'TOLERANCE',
  'FORMATTED',
  'PAIR',
  'GAP',
  'UNIT',
  'SETTINGS',
  'PASSAGE',
  'OPTION_IMAGE',
  'SOUND',
  'TRANSCRIPT',
  'IS_RIGHT',
  'MATCH_LEFT',
  'MATCH_RIGHT',
  'TRANSLATION',
  'MISSING_MEDIA',
  'FREE_PLAY',
  'ID',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Only the game's own sheets have both. */
export const isOwnSheet = (roles: ColumnRole[]): boolean =>
  roles.includes('FORMATTED') && roles.includes('DAMAGE');

export interface SheetColumn {
  header: string;
  samples: string[];
  role: ColumnRole;
}

export interface Worksheet {
  name: string;
  columns: SheetColumn[];
  /** How many questions and phrases were read from it. */
  entries: number;
}

export const READINGS = ['QUESTIONS', 'WORD_LIST', 'PHRASES'] as const;
export const DIRECTIONS = ['LEFT_TO_RIGHT', 'RIGHT_TO_LEFT', 'BOTH'] as const;

export interface WordListChoices {
  /** The columns' languages, as BCP 47 tags. */
  left?: string | null;
  right?: string | null;
  direction?: (typeof DIRECTIONS)[number] | null;
}

export interface ReadOptions {
  /** Tells only the level of a `frases_<level>.txt`; the format comes from the content. */
  fileName: string;
  /** The language of reasons and warnings. */
  reasonsIn: Language;
  /** The language chosen for the whole import, as a BCP 47 tag. It overrules each entry's own. */
  language?: string;
  /** The language of entries that name none, if it is not `reasonsIn`. */
  usualLanguage?: string;
  firstOptionIsRight?: boolean;
  /** A person's choice of role for each column of a sheet, in place of the one its header suggests. */
  columns?: ColumnRole[];
  /** The same for single worksheets, which counts before `columns`. One with no roles is left out. */
  sheets?: { name: string; columns: ColumnRole[] }[];
  /** What the person says that a text holds. */
  readAs?: (typeof READINGS)[number];
  wordList?: WordListChoices;
}

export interface Reading {
  format: string;
  questions: (BankQuestion & Place)[];
  phrases: (BankPhrase & Place)[];
  skipped: Note[];
  warnings: Note[];
  /** For a sheet, even one from which nothing could be read; otherwise null. */
  columns: SheetColumn[] | null;
  /** Those of a workbook that are visible and not empty. */
  sheets?: Worksheet[];
  /** What the file calls itself, which names its subject. */
  title?: string | null;
  /** For a word list, the languages that its columns were taken to be in. */
  wordList?: { left: string | null; right: string | null } | null;
}

/** A file to be read. */
export interface Source {
  bytes: Buffer;
  /** With \n for line ends. Empty for a ZIP archive. */
  text: string;
}

/** One thing that a format cannot hold, and the questions that have it. */
export interface Loss {
  reason: Record<Language, string>;
  /** Otherwise they are written, as the reason says. */
  isLeftOut: boolean;
  questions: { id: string | null; subject: string | null; text: string }[];
}

export interface BankFile {
  fileName: string;
  mimeType: string;
  content: Buffer | string;
  /** How many entries the format cannot hold. */
  leftOut: number;
  losses?: Loss[];
}

export interface Format {
  id: string;
  /** A quick look, once the formats listed before it have passed the file over. */
  sniff(source: Source, options: ReadOptions): boolean;
  /** Null when the file is not of this format after all. Throws UnreadableFile. */
  read(source: Source, options: ReadOptions): Promise<Reading | null> | Reading | null;
  write?(bank: Bank): Promise<BankFile> | BankFile;
}

/** The file as a whole cannot be read, or is past a limit. The message names the cause. */
export class UnreadableFile extends Error {}
