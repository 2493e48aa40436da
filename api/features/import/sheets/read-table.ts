import { decodeHTMLStrict } from 'entities';
import { isChoice, parseNumber, type QuestionKind } from '../../../../rules/questions/question.ts';
import type { Collector, Warn } from '../entries/collector.ts';
import { imageOf, questionOf } from '../entries/question-of.ts';
import { BadEntry, FAULT_REASONS, type Reason } from '../entries/reasons.ts';
import { fromTyped, type ImageLink } from '../entries/rich-text.ts';
import { TRUE_FALSE, truthNamed } from '../entries/words.ts';
import {
  COLUMN_ROLES,
  type BankPhrase,
  type BankQuestion,
  type ColumnRole,
  type ReadOptions,
} from '../reading.ts';
import { AnswerKey, declaredForm, type Marked } from './answer-key.ts';
import { damageIn, kindIn, languageIn, levelIn, refuseUnplayable, yesOrNo } from './cell-values.ts';
import { isFilled, type Row } from './grid.ts';
import { isPhraseHeader, toolOf, wordsOf } from './headers.ts';
import { CELLS_PAST_HEADER, partialDate, phraseWithout } from './reasons.ts';
import { columnsWith, entryRows, type Table } from './table.ts';

interface Answers {
  kind: QuestionKind;
  options: string[];
  rightAnswers: string[];
}

const PICTURE = 'picture:';

/** Reads the rows of one table as questions and phrases. */
export class TableReader {
  private readonly table: Table;
  private readonly options: ReadOptions;
  private readonly isDelimited: boolean;
  private readonly rows: Row[];
  private readonly columns: Map<ColumnRole, number[]>;
  /** Columns such as "Options", which hold a whole list in each cell. */
  private readonly lists: Set<number>;
  private readonly keys: { key: AnswerKey; marks: Map<Row, Marked> }[];

  constructor(table: Table, options: ReadOptions, isDelimited: boolean) {
    this.table = table;
    this.options = options;
    this.isDelimited = isDelimited;
    this.rows = entryRows(table);
    this.columns = new Map(COLUMN_ROLES.map((role) => [role, columnsWith(table, role)]));
    const [wrong, option] = [columnsWith(table, 'WRONG_ANSWER'), columnsWith(table, 'OPTION')];
    this.lists = new Set([
      ...(option.length === 1 && wrong.length === 0 ? option : []),
      ...(wrong.length === 1 ? wrong.filter((at) => wordsOf(table.headers[at] ?? '').endsWith('s')) : []),
    ]);
    const byPosition = toolOf(table.headers) !== null;
    this.keys = columnsWith(table, 'RIGHT_ANSWER').map((at) => {
      const marks = new Map<Row, Marked>();
      for (const row of this.rows) {
        const marked = { cell: row.cells[at] ?? '', options: this.cells(row, 'OPTION') };
        if (isFilled(marked.cell) && marked.options.some(isFilled)) marks.set(row, marked);
      }
      const declared = byPosition ? 'NUMBER' : declaredForm(table.headers[at] ?? '');
      return { key: new AnswerKey([...marks.values()], declared), marks };
    });
  }

  readInto(collector: Collector, located: (reason: Reason) => Reason): void {
    const holdsPhrases = isPhraseHeader(this.table.headers[this.table.roles.indexOf('TEXT')] ?? '');
    const guarded =
      <T>(row: Row, read: (warn: Warn) => T) =>
      (warn: Warn): T => {
        try {
          // An unquoted delimiter moves every later cell one column along.
          if (
            this.isDelimited &&
            this.table.headerIs === 'KNOWN' &&
            row.cells.slice(this.table.width).some(isFilled)
          )
            throw new BadEntry(CELLS_PAST_HEADER);
          return read((reason) => warn(located(reason)));
        } catch (error) {
          throw error instanceof BadEntry ? new BadEntry(located(error.reason)) : error;
        }
      };
    for (const row of this.rows) {
      const hasAnswers = this.filled(row, 'RIGHT_ANSWER').length + this.filled(row, 'OPTION').length > 0;
      if (kindIn(this.cell(row, 'KIND')) === 'PHRASE' || (holdsPhrases && !hasAnswers))
        collector.phrase(
          row.line,
          guarded(row, (warn) => this.phrase(row, warn)),
        );
      else
        collector.question(
          row.line,
          guarded(row, (warn) => this.question(row, warn)),
        );
    }
  }

  private cells({ cells }: Row, role: ColumnRole): string[] {
    return (this.columns.get(role) ?? []).flatMap((at) => {
      const cell = cells[at] ?? '';
      if (!this.lists.has(at)) return [cell];
      return cell.split(['|', '\n', ';'].find((separator) => cell.includes(separator)) ?? ', ', 100);
    });
  }

  private filled(row: Row, role: ColumnRole): string[] {
    return this.cells(row, role).filter(isFilled);
  }

  private cell(row: Row, role: ColumnRole): string {
    return this.filled(row, role)[0]?.trim() ?? '';
  }

  private imageLink(row: Row): ImageLink | null {
    const parts = this.filled(row, 'IMAGE').map((part) => part.trim());
    const alt = this.cell(row, 'IMAGE_ALT');
    // An image too long for one cell goes on in the next ones.
    if (parts[0]?.startsWith('data:')) return { source: parts.join(''), alt };
    if (row.picture) return { source: PICTURE, alt: alt || row.picture.alt };
    return parts[0] && !/^(-+|no|none|n\/a|null)$/i.test(parts[0]) ? { source: parts[0], alt } : null;
  }

  private common(row: Row, warn: Warn): Pick<BankPhrase, 'level' | 'language'> {
    for (const at of row.partialDates ?? [])
      if (this.table.roles[at] !== 'IGNORE') warn(partialDate(row.cells[at] ?? ''));
    return {
      level: levelIn(this.cell(row, 'LEVEL'), warn),
      language: languageIn(this.cell(row, 'LANGUAGE'), warn),
    };
  }

  private phrase(row: Row, warn: Warn): BankPhrase {
    const { image, missingImage } = imageOf(this.imageLink(row), () => row.picture?.bytes);
    if (missingImage) warn(phraseWithout(missingImage));
    return { text: this.cell(row, 'TEXT'), image, ...this.common(row, warn) };
  }

  private question(row: Row, warn: Warn): BankQuestion {
    refuseUnplayable(this.cell(row, 'KIND'));
    const text = this.filled(row, 'TEXT').join('\n');
    if (!text) throw new BadEntry(FAULT_REASONS.TEXT_EMPTY);
    const common = this.common(row, warn);
    const answers = this.answers(row, common.language, warn);
    const margins = this.cells(row, 'TOLERANCE');
    const tolerances = answers.rightAnswers.map((_, at) => {
      const margin = margins[margins.length > 1 ? at : 0];
      return isFilled(margin) ? (parseNumber(margin.replace('±', '')) ?? -1) : 0;
    });
    const details = { ...common, tolerances, damage: damageIn(this.cell(row, 'DAMAGE'), warn) };
    const [subject, explanation] = [this.cell(row, 'SUBJECT'), this.cell(row, 'EXPLANATION')];
    const image = this.imageLink(row);
    const embedded = (source: string): Buffer | undefined =>
      source === PICTURE ? row.picture?.bytes : undefined;
    // A row that says whether it is formatted is in the game's own notation, with nothing to interpret.
    const formatted = yesOrNo(this.cell(row, 'FORMATTED'));
    if (formatted !== null)
      return { ...answers, ...details, ...imageOf(image, embedded), formatted, text, explanation, subject };
    return questionOf(
      {
        ...details,
        kind: answers.kind,
        text: fromTyped(text),
        options: answers.options.map(fromTyped),
        rightAnswers: answers.rightAnswers.map(fromTyped),
        explanation: fromTyped(explanation),
        subject: decodeHTMLStrict(subject),
        image,
        embedded,
      },
      warn,
    );
  }

  private answers(row: Row, language: string | null, warn: Warn): Answers {
    const named = kindIn(this.cell(row, 'KIND'));
    const [listed, right, wrong] = [
      this.filled(row, 'OPTION'),
      this.filled(row, 'RIGHT_ANSWER'),
      this.filled(row, 'WRONG_ANSWER'),
    ];
    const choice = (options: string[], rightAnswers: string[]): Answers => {
      const isMultiple =
        named === 'MULTIPLE_CHOICE' || new Set(rightAnswers.map((each) => each.trim())).size > 1;
      return { kind: isMultiple ? 'MULTIPLE_CHOICE' : 'SINGLE_CHOICE', options, rightAnswers };
    };
    const marked = (): string[] =>
      right.length === 0
        ? listed.slice(0, this.options.firstOptionIsRight ? 1 : 0)
        : this.keys.flatMap(({ key, marks }) => {
            const mark = marks.get(row);
            return mark ? key.positions(mark, warn).map((at) => mark.options[at] ?? '') : [];
          });

    const isTyped = named === 'TEXT' || named === 'NUMBER';
    // Quizizz lists the accepted answers of a blank as its options.
    if (
      isTyped &&
      right.length === 0 &&
      (listed.length < 2 || toolOf(this.table.headers) || named === 'NUMBER')
    )
      return { kind: named, options: [], rightAnswers: listed };
    if (wrong.length > 0) {
      const rightAnswers = listed.length > 0 && right.length > 0 ? marked() : [...right, ...listed];
      return choice([...(listed.length > 0 ? listed : right), ...wrong], rightAnswers);
    }
    if (listed.length === 1 && isTyped) return { kind: named, options: [], rightAnswers: marked() };
    if (listed.length > 0) return choice(listed, marked());
    if (isTyped) return { kind: named, options: [], rightAnswers: right };

    const [only = '', other] = right;
    const truth = other === undefined && (named || only.trim().length > 1) ? truthNamed(only) : null;
    if (truth !== null) {
      const options = trueFalseOptions(only, language ?? this.options.reasonsIn);
      return choice([...options], [options[truth ? 0 : 1]]);
    }
    const pointsAtOption = this.cells(row, 'OPTION').length > 0 && /^\s*[a-j1-9]\s*$/i.test(only);
    const kind = this.cell(row, 'TOLERANCE') ? 'NUMBER' : named || pointsAtOption ? 'SINGLE_CHOICE' : 'TEXT';
    return { kind, options: [], rightAnswers: isChoice(kind) ? [] : right };
  }
}

/** In the language of the answer's word, unless it is English, which is how a spreadsheet stores a truth value. */
function trueFalseOptions(word: string, language: string): readonly [string, string] {
  const all = Object.entries(TRUE_FALSE);
  const spoken = all.find(
    ([tag, words]) => tag !== 'en' && words.some((each) => each.toLowerCase() === word.trim().toLowerCase()),
  );
  return (spoken ?? all.find(([tag]) => language.startsWith(tag)))?.[1] ?? TRUE_FALSE.en;
}
