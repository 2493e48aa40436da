import { guessLanguage, guessLanguageOfWords } from '../../guess-language.ts';
import { isLanguage } from '../../locale.ts';
import { isFit } from '../checked.ts';
import { DEFINITIONS_TO_TYPE, halfAPair, Notes, takenAsHeader, TOTAL_ROW } from '../notes.ts';
import type { Pair, Paste, PasteOptions, WordList } from '../paste.ts';
import { wordCount } from '../wording.ts';
import { headsFigures, totalOf } from './figures.ts';
import { headerOf } from './header.ts';
import { cardsOf, questionsFrom } from './questions.ts';

const SHORTEST_DEFINITION = 5;
const MANY = 0.4;
const SIDES_ASKED = { LEFT_TO_RIGHT: [0], RIGHT_TO_LEFT: [1], BOTH: [0, 1] } as const;

/** The side that is often long where the other is short. */
function definitionsIn(pairs: Pair[]): 0 | 1 | null {
  const defines = (long: string, short: string): boolean =>
    wordCount(long) >= Math.max(SHORTEST_DEFINITION, 2 * wordCount(short) + 1) && !/ \/ /.test(long);
  const isOften = (isSo: (pair: Pair) => boolean): boolean => pairs.filter(isSo).length > MANY * pairs.length;
  if (isOften(({ left, right }) => defines(right, left))) return 1;
  return isOften(({ left, right }) => defines(left, right)) ? 0 : null;
}

/** Terms are in the language of their definitions, unless their spelling says otherwise. */
function guessedLanguages(pairs: Pair[], definitions: 0 | 1 | null): [string | null, string | null] {
  const [left = null, right = null] = [pairs.map((pair) => pair.left), pairs.map((pair) => pair.right)].map(
    (words, side) => (side === definitions ? guessLanguage(words) : guessLanguageOfWords(words)),
  );
  return definitions === null ? [left, right] : [left ?? right, right ?? left];
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').normalize('NFC').trim();

function wholePairs(rows: Pair[], notes: Notes): Pair[] {
  return rows.flatMap(({ line, ...sides }) => {
    const [left, right] = [oneLine(sides.left), oneLine(sides.right)];
    if (Boolean(left) !== Boolean(right)) notes.skip(line, halfAPair(left || right));
    return left && right ? { line, left, right } : [];
  });
}

/** Reads rows that are already in two columns. The first may be a header. */
export function readPairs(
  rows: Pair[],
  options: PasteOptions,
  notes = new Notes(),
): Paste & { wordList: WordList } {
  const [first, second] = rows;
  const named = first ? headerOf([first.left, first.right], second && [second.left, second.right]) : null;
  const hasHeader = named !== null || headsFigures(rows);
  if (first && hasHeader && !named) notes.unused(first.line, takenAsHeader(`${first.left}, ${first.right}`));
  const total = totalOf(rows);
  if (total) notes.skip(total.line, TOTAL_ROW);
  const pairs = wholePairs(rows.slice(hasHeader ? 1 : 0, total ? -1 : undefined), notes);
  const definitions = definitionsIn(pairs);
  const guessed = guessedLanguages(pairs, definitions);
  const [left = null, right = null] = [options.wordList?.left, options.wordList?.right].map(
    (chosen, side) => [chosen, named?.[side], guessed[side]].find(isLanguage) ?? null,
  );
  const direction = options.wordList?.direction ?? (definitions === 1 ? 'RIGHT_TO_LEFT' : 'LEFT_TO_RIGHT');
  const asked = SIDES_ASKED[direction];
  if (definitions !== null && asked.some((side) => side !== definitions))
    notes.warn(pairs[0]?.line ?? 1, DEFINITIONS_TO_TYPE);
  // One language for all, since a subject has one: the pupils' own if the list has it.
  const language =
    options.language ?? [left, right].find((tag) => tag === options.usualLanguage) ?? (right && left);
  const cards = cardsOf(pairs, [left, right], definitions);
  const questions = asked.flatMap((side) => {
    const [from, to] = side === 0 ? [left, right] : [right, left];
    const translation = from && to && from !== to && definitions === null ? { from, to } : null;
    return questionsFrom(cards, side, notes).map((one) => ({
      ...one,
      language,
      question: { ...one.question, translation },
    }));
  });
  return {
    readAs: 'WORD_LIST',
    title: null,
    language,
    questions: questions.filter((question) => isFit(question, notes)),
    notes: notes.inOrder(),
    wordList: {
      left,
      right,
      header: first && hasHeader ? [first.left, first.right] : null,
      separator: '',
      direction,
      hasDefinitions: definitions !== null,
      pairs: pairs.length,
    },
  };
}
