// A text with gaps, whichever of Moodle's notations it came in.
import { MAX_GAPS, QUESTION_FAULTS } from '../../../../rules/questions/faults.ts';
import { plainText } from '../../../../rules/questions/formatting.ts';
import { GAP_MARK } from '../../../../rules/questions/kinds/gaps.ts';
import { splitMaths } from '../../../../rules/questions/maths.ts';
import type { GapAnswers } from '../answers.ts';
import { BadEntry, doubledOption, IMAGE_IN_OPTION, type Warn } from '../reasons.ts';
import type { RichText } from '../rich-text.ts';
import { type Answers, BLANK, distinct } from './answers.ts';
import { NO_GAPS, NOT_FOR_A_GAP, TICK_BOXES } from './reasons.ts';

export type Gap = GapAnswers<RichText>;

/** A text's words, as its file has them, and the answers that stand among them. */
export type Piece = string | Answers | Gap;

export interface Asked {
  text: RichText;
  answers: Answers;
}

/** What reading one question's answers needs to know of it. */
export interface Setting {
  truth: (isTrue: boolean) => Answers;
  warn: Warn;
}

/** Holds a gap's place while the text is converted. Unicode keeps these two characters for such uses. */
const HELD = /\ufde0(\d+)\ufde1/g;
const held = (index: number): string => `\ufde0${index}\ufde1`;

/** A field cannot be drawn inside a formula, so a letter stands for it there and the field follows. */
function outsideFormulas(markup: string): string {
  let count = 0;
  return splitMaths(markup)
    .map((part) => {
      if (typeof part === 'string') return part;
      const fields: string[] = [];
      const formula = part.source.replace(HELD, (place) => {
        const letter = String.fromCharCode('A'.charCodeAt(0) + count++);
        fields.push(`${letter}: ${place}`);
        return `{\\boxed{\\text{${letter}}}}`;
      });
      return fields.length > 0 ? `${formula} (${fields.join(', ')})` : formula;
    })
    .join('');
}

function listOf({ options = [], ...choice }: Answers | Gap, warn: Warn): Gap {
  const kept = distinct(options);
  for (const option of options)
    if (!kept.includes(option)) warn(doubledOption(plainText(option.markup, true)));
  return { ...choice, kind: 'LIST', options: kept };
}

/** Adds the gaps that one place in the text needs, and gives what to write there. */
function place(piece: Answers | Gap, gaps: Gap[], { truth, warn }: Setting): string {
  const mark = (gap: Gap): string => `[[${gaps.push(gap)}]]`;
  const { kind, options = [], rightAnswers } = piece;
  switch (kind) {
    case 'SINGLE_CHOICE':
    case 'LIST':
      return mark(listOf(piece, warn));
    case 'MULTIPLE_CHOICE': {
      if (rightAnswers.length === 0) throw new BadEntry(QUESTION_FAULTS.NO_RIGHT_ANSWER);
      if (options.some(({ images, media }) => images.length + media.length > 0))
        throw new BadEntry(IMAGE_IN_OPTION);
      warn(TICK_BOXES);
      const box = (option: RichText): string => mark(listOf(truth(rightAnswers.includes(option)), warn));
      return `\n${options.map((option) => `${option.markup.trim()}: ${box(option)}\n`).join('')}`;
    }
    case 'TEXT':
    case 'NUMBER':
    case 'BANK':
      return mark({ ...piece, kind });
    default:
      throw new BadEntry(NOT_FOR_A_GAP);
  }
}

/** Boxes to tick and pictures to choose from fit in no gap, but can be a question by themselves. */
const isWholeQuestion = (piece: Answers | Gap): piece is Answers =>
  piece.kind === 'MULTIPLE_CHOICE' ||
  (piece.kind === 'SINGLE_CHOICE' && (piece.options ?? []).some(({ images }) => images.length > 0));

/** `convert` reads the words in their format. A gap that it drops, as in an HTML comment, is not asked. */
export function withGaps(pieces: Piece[], convert: (text: string) => RichText, setting: Setting): Asked {
  const rich = convert(pieces.map((piece, at) => (typeof piece === 'string' ? piece : held(at))).join(''));
  const shown = [...rich.markup.matchAll(HELD)].map(([, index]) => pieces[Number(index)]);
  const [first] = shown;
  if (typeof first !== 'object') throw new BadEntry(NO_GAPS);
  if (shown.length > MAX_GAPS) throw new BadEntry(QUESTION_FAULTS.GAP_COUNT);
  if (shown.length === 1 && isWholeQuestion(first))
    return { text: { ...rich, markup: rich.markup.replace(HELD, BLANK) }, answers: first };
  const gaps: Gap[] = [];
  const markup = outsideFormulas(rich.markup)
    // A word joiner keeps the `x[[1]]` of a program from being a gap.
    .replace(GAP_MARK, '[\u2060[$1]]')
    .replace(HELD, (_, index: string) => {
      const piece = pieces[Number(index)];
      return typeof piece === 'object' ? place(piece, gaps, setting) : '';
    });
  return { text: { ...rich, markup }, answers: { kind: 'GAPS', rightAnswers: [], gaps } };
}
