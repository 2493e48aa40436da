import { decodeHTMLStrict } from 'entities';
import { namesTotal, TOTAL_ROW } from '../../../../rules/paste/index.ts';
import { MAX_OPTIONS, QUESTION_FAULTS } from '../../../../rules/questions/faults.ts';
import { AS_TYPED, hasOtherHtml, typedReaders } from '../about-html.ts';
import { type Answers, mapAnswers, type ReadQuestion } from '../answers.ts';
import type { Collector } from '../collector.ts';
import { imageOf, optionImageOf } from '../question-media.ts';
import { questionOf } from '../question-of.ts';
import { type BankImage, type BankPhrase, isOwnSheet, type Media, type ReadOptions } from '../reading.ts';
import { BadEntry, type Reason, UNDESCRIBED_PICTURE, type Warn } from '../reasons.ts';
import type { ImageLink } from '../rich-text.ts';
import { soundReader } from '../sounds.ts';
import { damageIn, kindIn, languageIn, levelIn, translationIn, yesOrNo } from './cell-values.ts';
import { isFilled, type Row } from './grid.ts';
import { formulaErrorIn, mistakenDates } from './guesses.ts';
import { isPhraseHeader, placeOf } from './headers.ts';
import { CELLS_PAST_HEADER, formulaError, partialDate, phraseWithout } from './reasons.ts';
import { answerReader, type AnswerReader } from './row-answers.ts';
import { cellsByRole, type RowCells } from './row-cells.ts';
import { columnsWith, entryRows, hasKeyColumn, type Table } from './table.ts';

const PICTURE = 'picture';
const NOTHING = /^(-*|no|none|n\/a|null)$/i;

interface Pictures {
  /** The entry's own, if it is placed on the sheet. */
  placed: BankImage | undefined;
  /** By the place of each option. */
  ofOptions: (Media | null)[];
}

/** A picture placed on an option's cell is that option's, if another option has one too. */
function pictureReader(table: Table): (row: Row) => Pictures {
  const options = columnsWith(table, 'OPTION');
  const own = columnsWith(table, 'OPTION_IMAGE');
  const places = own.map((at, index) => (placeOf(table.headers[at] ?? '') || index + 1) - 1);
  return ({ cells, pictures = new Map<number, BankImage>() }) => {
    const hasPictured = options.filter((at) => pictures.has(at)).length > 1;
    const ofOptions = Array.from({ length: own.length > 0 || hasPictured ? MAX_OPTIONS : 0 }, (_, place) => {
      const columns = own.filter((_at, index) => places[index] === place);
      const placed = [...columns, ...(hasPictured ? options.slice(place, place + 1) : [])]
        .map((at) => pictures.get(at))
        .find(Boolean);
      return placed
        ? { bytes: placed.bytes }
        : optionImageOf(
            columns
              .map((at) => cells[at] ?? '')
              .join('')
              .trim(),
          );
    });
    const [, placed] =
      [...pictures].find(([at]) => !own.includes(at) && !(hasPictured && options.includes(at))) ?? [];
    return { placed, ofOptions };
  };
}

function imageLink({ filled, first }: RowCells, placed: BankImage | undefined): ImageLink | null {
  const [source, alt] = [first('IMAGE'), first('IMAGE_ALT')];
  // An image too long for one cell goes on in the next ones.
  if (source.startsWith('data:')) return { source: filled('IMAGE').join('').trim(), alt };
  if (placed) return { source: PICTURE, alt: alt || placed.alt, bytes: placed.bytes };
  return NOTHING.test(source) ? null : { source, alt };
}

const soundSource = ({ filled }: RowCells): string => filled('SOUND').join('').trim().replace(NOTHING, '');

/** Without the places of options that are left empty. */
function optionImagesIn(
  { all, first }: RowCells,
  options: string[],
  pictures: (Media | null)[],
): (Media | null)[] {
  const places = first('WRONG_ANSWER') ? options : all('OPTION');
  if (pictures.some((picture, at) => picture && !isFilled(places[at])))
    throw new BadEntry(UNDESCRIBED_PICTURE);
  return pictures.filter((_, at) => isFilled(places[at]));
}

const labelsIn = ({ first }: RowCells, warn: Warn): Pick<BankPhrase, 'level' | 'language'> => ({
  level: levelIn(first('LEVEL'), warn),
  language: languageIn(first('LANGUAGE'), warn),
});

function phraseIn(cells: RowCells, { placed }: Pictures, warn: Warn): BankPhrase {
  const { image, missingImage } = imageOf(imageLink(cells, placed));
  if (missingImage) warn(phraseWithout(missingImage));
  return { text: cells.first('TEXT'), image, ...labelsIn(cells, warn) };
}

function textsOf(answers: Answers): string[] {
  const texts = new Set<string>();
  mapAnswers(answers, (text) => texts.add(text));
  return [...texts];
}

function questionIn(
  cells: RowCells,
  { placed, ofOptions }: Pictures,
  { answersIn, isOwn }: { answersIn: AnswerReader; isOwn: boolean },
  warn: Warn,
): ReadQuestion {
  const { first } = cells;
  if (!first('TEXT')) throw new BadEntry(QUESTION_FAULTS.TEXT_EMPTY);
  const details = { ...labelsIn(cells, warn), damage: damageIn(first('DAMAGE'), warn) };
  const { text, ...answers } = answersIn(cells, details.language, warn);
  const optionImages = optionImagesIn(cells, answers.options ?? [], ofOptions);
  const [subject, explanation, passage] = [first('SUBJECT'), first('EXPLANATION'), first('PASSAGE')];
  const image = imageLink(cells, placed);
  const answerTexts = textsOf(answers);
  const formatted = yesOrNo(first('FORMATTED'));
  // A row that says whether it is formatted is in the game's own notation, unless a person has put other HTML in it.
  const isHtml = formatted && !isOwn && [text, explanation, passage, ...answerTexts].some(hasOtherHtml);
  if (formatted !== null && !isHtml)
    return {
      ...{ ...answers, ...details, ...imageOf(image) },
      ...{ formatted, text, explanation, passage, subject, optionImages },
    };
  const { prose, answer } = isHtml ? AS_TYPED : typedReaders(text, answerTexts, subject);
  // An option and the right answer that it is must be one object.
  const read = new Map(answerTexts.map((each) => [each, answer(each)]));
  const rich = {
    ...details,
    image,
    text: prose(text),
    answers: mapAnswers(answers, (each) => read.get(each) ?? answer(each)),
    explanation: prose(explanation),
    passage: prose(passage),
    subject: decodeHTMLStrict(subject),
  };
  return { ...questionOf(rich, warn), ...(optionImages.some(Boolean) && { optionImages }) };
}

/** What only the game's own exports say of a question. */
function exportedIn({ first }: RowCells, warn: Warn): Partial<ReadQuestion> {
  return {
    id: first('ID'),
    inFreePlay: yesOrNo(first('FREE_PLAY')),
    translation: translationIn(first('TRANSLATION'), warn),
    ...(first('MISSING_MEDIA') && { missingMedia: first('MISSING_MEDIA') }),
  };
}

const isTotal = ({ first, kind }: RowCells): boolean =>
  namesTotal(first('TEXT')) && !kind && !first('OPTION') && !/\p{L}/u.test(first('RIGHT_ANSWER'));

/** Gives the collector each row of a table, as a question or a phrase. */
export function readTable(table: Table, collector: Collector, options: ReadOptions): void {
  const rows = entryRows(table).map(cellsByRole(table));
  const sheet = { answersIn: answerReader(table, rows, options), isOwn: isOwnSheet(table.roles) };
  const picturesOn = pictureReader(table);
  const soundOf = soundReader(rows.map(soundSource));
  const holdsPhrases = isPhraseHeader(table.headers[table.roles.indexOf('TEXT')] ?? '');

  function refusalOf(cells: RowCells): Reason | null {
    if (cells.row.cells.slice(table.width).some(isFilled)) return CELLS_PAST_HEADER;
    if (sheet.isOwn || holdsPhrases) return null;
    if (cells === rows.at(-1) && rows.length > 1 && isTotal(cells)) return TOTAL_ROW;
    const error = formulaErrorIn(table, cells);
    return error ? formulaError(error) : null;
  }

  for (const cells of rows) {
    const { row, first } = cells;
    const refusal = refusalOf(cells);
    if (refusal) {
      collector.skip(row.line, refusal);
      continue;
    }
    for (const date of mistakenDates(table, cells)) collector.warn(row.line, partialDate(date));
    if (
      kindIn(cells.kind) === 'PHRASE' ||
      (holdsPhrases && !(['RIGHT_ANSWER', 'OPTION', 'PAIR', 'GAP'] as const).some(first))
    )
      collector.phrase(row.line, (warn) => phraseIn(cells, picturesOn(row), warn));
    else
      collector.question(row.line, (warn) => ({
        ...questionIn(cells, picturesOn(row), sheet, warn),
        ...exportedIn(cells, warn),
        ...soundOf(soundSource(cells), first('TRANSCRIPT')),
        // Beside rows that have answers, a text with nothing else is more likely a heading.
        awaitsKey: !hasKeyColumn(table) || Boolean(cells.kind || first('OPTION')),
      }));
  }
}
