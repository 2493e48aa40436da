import { decodeHTMLStrict } from 'entities';
import { parseNumber } from '../../../../rules/questions/numbers.ts';
import type { Collector, Warn } from '../collector.ts';
import { imageOf, questionOf } from '../question-of.ts';
import type { BankPhrase, BankQuestion, ReadOptions } from '../reading.ts';
import { QUESTION_FAULTS } from '../../../../rules/questions/faults.ts';
import { BadEntry } from '../reasons.ts';
import { fromTyped, type ImageLink } from '../rich-text.ts';
import { damageIn, kindIn, languageIn, levelIn, refuseUnplayable, yesOrNo } from './cell-values.ts';
import { isFilled } from './grid.ts';
import { isPhraseHeader } from './headers.ts';
import { CELLS_PAST_HEADER, partialDate, phraseWithout } from './reasons.ts';
import { answerReader, type AnswerReader } from './row-answers.ts';
import { cellsByRole, type RowCells } from './row-cells.ts';
import { entryRows, type Table } from './table.ts';

const PICTURE = 'picture';

function imageLink({ row, filled, first }: RowCells): ImageLink | null {
  const [source, alt] = [first('IMAGE'), first('IMAGE_ALT')];
  // An image too long for one cell goes on in the next ones.
  if (source.startsWith('data:')) return { source: filled('IMAGE').join('').trim(), alt };
  if (row.picture) return { source: PICTURE, alt: alt || row.picture.alt };
  return /^(-*|no|none|n\/a|null)$/i.test(source) ? null : { source, alt };
}

const labelsIn = ({ first }: RowCells, warn: Warn): Pick<BankPhrase, 'level' | 'language'> => ({
  level: levelIn(first('LEVEL'), warn),
  language: languageIn(first('LANGUAGE'), warn),
});

function phraseIn(cells: RowCells, warn: Warn): BankPhrase {
  const { image, missingImage } = imageOf(imageLink(cells), () => cells.row.picture?.bytes);
  if (missingImage) warn(phraseWithout(missingImage));
  return { text: cells.first('TEXT'), image, ...labelsIn(cells, warn) };
}

function questionIn(cells: RowCells, answersIn: AnswerReader, warn: Warn): BankQuestion {
  const { row, all, filled, first } = cells;
  refuseUnplayable(first('KIND'));
  const text = filled('TEXT').join('\n');
  if (!text) throw new BadEntry(QUESTION_FAULTS.TEXT_EMPTY);
  const labels = labelsIn(cells, warn);
  const answers = answersIn(cells, labels.language, warn);
  const margins = all('TOLERANCE');
  const tolerances = answers.rightAnswers.map((_, at) => {
    const margin = margins[margins.length > 1 ? at : 0];
    return isFilled(margin) ? (parseNumber(margin.replace('±', '')) ?? -1) : 0;
  });
  const details = { ...labels, tolerances, damage: damageIn(first('DAMAGE'), warn) };
  const [subject, explanation, image] = [first('SUBJECT'), first('EXPLANATION'), imageLink(cells)];
  const embedded = (): Buffer | undefined => row.picture?.bytes;
  // A row that says whether it is formatted is in the game's own notation, with nothing to interpret.
  const formatted = yesOrNo(first('FORMATTED'));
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

/** Gives the collector each row of a table, as a question or a phrase. */
export function readTable(table: Table, collector: Collector, options: ReadOptions): void {
  const rows = entryRows(table).map(cellsByRole(table));
  const answersIn = answerReader(table, rows, options);
  const holdsPhrases = isPhraseHeader(table.headers[table.roles.indexOf('TEXT')] ?? '');
  for (const cells of rows) {
    const { row, first } = cells;
    if (row.cells.slice(table.width).some(isFilled)) {
      collector.skip(row.line, CELLS_PAST_HEADER);
      continue;
    }
    for (const at of row.partialDates ?? [])
      if (table.roles[at] !== 'IGNORE') collector.warn(row.line, partialDate(row.cells[at] ?? ''));
    if (kindIn(first('KIND')) === 'PHRASE' || (holdsPhrases && !first('RIGHT_ANSWER') && !first('OPTION')))
      collector.phrase(row.line, (warn) => phraseIn(cells, warn));
    else collector.question(row.line, (warn) => questionIn(cells, answersIn, warn));
  }
}
