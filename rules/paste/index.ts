import { guessLanguage } from '../guess-language.ts';
import type { DocumentLine, Pair, Paste, PastedQuestion, PasteOptions } from './paste.ts';

export type * from './paste.ts';

/** Reads rows that are already in two columns. The first may be a header. */
export function readPairs(pairs: Pair[], options: PasteOptions): Paste {
  const { left = null, right = null } = options.wordList ?? {};
  const direction = options.wordList?.direction ?? 'LEFT_TO_RIGHT';
  const ask = (rows: Pair[], language: string | null): PastedQuestion[] =>
    rows.map((pair, at) => ({
      line: pair.line,
      lastLine: pair.line,
      awaitsKey: false,
      language,
      question: {
        kind: 'TEXT',
        text: pair.left,
        rightAnswers: [pair.right],
        spares: [...rows.slice(at + 1, at + 4), ...rows.slice(0, Math.min(at, 3))].map((one) => one.right),
      },
    }));
  const turned = pairs.map((pair) => ({ line: pair.line, left: pair.right, right: pair.left }));
  return {
    readAs: 'WORD_LIST',
    title: null,
    language: options.language ?? null,
    questions: [
      ...(direction === 'RIGHT_TO_LEFT' ? [] : ask(pairs, left)),
      ...(direction === 'LEFT_TO_RIGHT' ? [] : ask(turned, right)),
    ],
    notes: [],
    wordList: {
      left,
      right,
      header: null,
      separator: '',
      direction,
      hasDefinitions: false,
      pairs: pairs.length,
    },
  };
}

/** Reads a test or a word list, as people write them. */
export function readPaste(source: string | DocumentLine[], options: PasteOptions): Paste {
  const lines =
    typeof source === 'string'
      ? source.split(/\r\n?|\n/).map((text, at) => ({ line: at + 1, text }))
      : source.map(({ line, label = '', runs }) => ({
          line,
          text: `${label} ${runs.map(({ text }) => text).join('')}`.trim(),
        }));
  const language = options.language ?? guessLanguage(lines.map(({ text }) => text));
  const questions: PastedQuestion[] = [];
  const pairs: Pair[] = [];
  for (const { line, text } of lines) {
    const [, stem] = /^\d+[.)] (.+)/.exec(text) ?? [];
    const [, before, option, after] = /^(\*?)[a-j][.)] (.+?)( \*)?$/i.exec(text) ?? [];
    const [left, right] = text.split(/\t| - /);
    const last = questions.at(-1);
    if (stem) {
      const question = { kind: 'SINGLE_CHOICE' as const, text: stem, options: [], rightAnswers: [] };
      questions.push({ line, lastLine: line, question, awaitsKey: true, language });
    } else if (option && last) {
      last.lastLine = line;
      last.question.options?.push(option);
      if (before || after) last.question.rightAnswers?.push(option);
      last.awaitsKey = !last.question.rightAnswers?.length;
    } else if (left && right) pairs.push({ line, left, right });
  }
  if ((options.readAs ?? (questions.length > 0 ? 'QUESTIONS' : 'WORD_LIST')) === 'WORD_LIST')
    return readPairs(pairs, options);
  return { readAs: 'QUESTIONS', title: null, language, questions, notes: [], wordList: null };
}
