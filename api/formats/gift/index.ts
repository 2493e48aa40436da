import { guessLanguage } from '../../../rules/guess-language.ts';
import { TITLE_WORD } from '../../../rules/paste/index.ts';
import type { ReadQuestion } from '../shared/answers.ts';
import { DESCRIPTION } from '../shared/entry-reasons.ts';
import { type Answers, BLANK, truthAnswers } from '../shared/moodle/answers.ts';
import { clozePieces, isCloze } from '../shared/moodle/cloze.ts';
import { languageOf, readMoodleEntries, withFiles } from '../shared/moodle/entries.ts';
import { type Asked, type Piece, type Setting, withGaps } from '../shared/moodle/gaps.ts';
import { labelsOf } from '../shared/moodle/labels.ts';
import { cutTranscript, withOwnMarks } from '../shared/moodle/own-marks.ts';
import { moodleText } from '../shared/moodle/text.ts';
import { inOneLanguage } from '../shared/multilang.ts';
import { dataOf } from '../shared/data-uri.ts';
import { questionOf } from '../shared/question-of.ts';
import type { Format, ReadOptions } from '../shared/reading.ts';
import { BadEntry, type Warn } from '../shared/reasons.ts';
import type { RichText } from '../shared/rich-text.ts';
import { truthNamed } from '../shared/words.ts';
import { giftAnswers } from './answers.ts';
import { ANSWERS_START, giftBlocks, type GiftBlock } from './blocks.ts';
import { answerBraces, BARE_ANSWERS } from './braces.ts';
import { cutAt, masked, withFormat } from './syntax.ts';
import { writeGift } from './write.ts';

const END_COMMENT = /^[^\S\n]*\/\/.*/;
const SAMPLE_LENGTH = 100_000;

interface Wording {
  title: string;
  source: string;
  /** Of a question that is written in several. */
  language: string | null;
}

interface Context extends Setting {
  /** The question's, or else its file's. */
  language: string;
}

function wordingOf({ text }: GiftBlock, options: ReadOptions): Wording {
  const whole = text.trim();
  const [title, untitled] = whole.startsWith('::') ? cutAt(whole.slice(2), '::') : ['', whole];
  const language = languageOf(untitled || title, options);
  return {
    title: untitled && inOneLanguage(title, language),
    source: inOneLanguage(untitled || title, language),
    language,
  };
}

function richOf(gift: string, inherited?: string): RichText {
  const { text, format } = withFormat(gift, inherited);
  return moodleText(text, format);
}

/** Text after the answers makes a blank, unless it is only the end of a sentence that had already ended. */
function stemOf(before: string, after: string): string {
  const rest = after.replace(/<\/\w+>|<br\s*\/?>/g, '').trim();
  const hasEnded = !rest || (/[?.!]$/.test(before.trimEnd()) && /^[.;"]+$/.test(rest));
  return hasEnded ? before : before + BLANK + after;
}

/**
 * Moodle knows only T, F, TRUE and FALSE, and takes any other word for a short answer. People also write those in
 * lower case, or their own language's; but a lone letter that answers a question is that letter.
 */
function truthIn(word: string, stem: string, language: string): boolean | null {
  const truth = truthNamed(word);
  if (/^[TF]$/.test(word) || /^(true|false)$/i.test(word)) return truth;
  const asksForOne = /(^|[\s¿'’])(qu[éèi]\p{L}*|cu[áa]l|c[óo]mo?|wh\w+|how)\s[^?.]{0,300}\?|_____/iu.test(
    stem,
  );
  if (word.length === 1 && asksForOne) return null;
  return /^[tf]$/.test(word) || /^(ca|es|gl)\b/i.test(language) ? truth : null;
}

function askedIn({ title, source }: Wording, context: Context): Asked & { explanation?: RichText } {
  if (isCloze(source)) return withGaps(clozePieces(source, context.warn), richOf, context);
  const braces = answerBraces(source);
  const [first, last] = [braces[0], braces.at(-1)];
  if (!first || !last) throw new BadEntry(DESCRIPTION);
  const before = source.slice(0, first.start);
  const after = source.slice(last.end + 1).replace(END_COMMENT, '');
  const stem = stemOf(before, after);
  const { text, format } = withFormat(stem);
  const bodies = braces.map(({ start, end }) => cutAt(source.slice(start + 1, end), '####'));
  const feedback = bodies.map(([, general]) => general.trim()).filter(Boolean);
  const general = withFormat(feedback.join('\n'), format);
  const [explained, transcribed] = cutTranscript(general.text);
  const explanation = moodleText(explained, general.format);
  const answersAt = (index: number): Answers => {
    const body = bodies[index]?.[0].trim() ?? '';
    const truth = truthIn(cutAt(body, '#')[0].trim(), stem, context.language);
    return truth === null ? giftAnswers(body, format, context.warn) : context.truth(truth);
  };
  // With no text, Moodle asks the title.
  if (first === last)
    return {
      text: transcribed(text ? moodleText(text, format) : richOf(title, format)),
      answers: answersAt(0),
      explanation,
    };
  const pieces = braces.flatMap(({ end }, index): Piece[] => {
    const next = braces[index + 1];
    return [answersAt(index), next ? source.slice(end + 1, next.start) : after];
  });
  return { ...withGaps([before, ...pieces], richOf, context), explanation };
}

/** A short question with no answers has lost them, and is no text to read. */
function descriptionIn({ source }: Wording): RichText | null {
  if (ANSWERS_START.test(masked(source)) || isCloze(source) || /^[^\n.]{0,200}\?$|^\P{L}*$/u.test(source))
    return null;
  try {
    return answerBraces(source).length === 0 ? withFiles(richOf(source), dataOf) : null;
  } catch (error) {
    // It is reported when it is read as a question.
    if (error instanceof BadEntry) return null;
    throw error;
  }
}

function readBlock(
  block: GiftBlock,
  passage: RichText | undefined,
  fileLanguage: string,
  options: ReadOptions,
  warn: Warn,
): ReadQuestion {
  const wording = wordingOf(block, options);
  const labels = labelsOf(inOneLanguage(block.category.path, wording.language), block.tags);
  const language = wording.language ?? labels.language;
  const asked = askedIn(wording, {
    language: options.language ?? language ?? fileLanguage,
    truth: (isTrue) => truthAnswers(isTrue, language, options),
    warn,
  });
  return withOwnMarks(questionOf({ ...labels, ...asked, language, passage }, warn), block.tags);
}

/** Where its words leave doubt, a file with {V} and {F} but no {T} is not in English. */
function fileLanguageOf(text: string, options: ReadOptions): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const guessed = guessLanguage(sample.split('\n').filter((line) => /^\s*[^\s/]/.test(line)));
  const pairsVWithF = /\{\s*F(ALSO?)?\s*[#}]/i.test(sample) && !/\{\s*T(RUE)?\s*[#}]/i.test(sample);
  return guessed ?? (pairsVWithF ? 'es' : (options.usualLanguage ?? options.reasonsIn));
}

/** A heading that names the test, which Moodle would take for a description. No question needs it. */
function titleIn(block: GiftBlock | undefined): string | null {
  const text = block?.text.trim() ?? '';
  const isHeading = /^\p{Lu}[^\n{}<>=\\$?]{0,80}$/u.test(text) && !/[.!:…]$|\. \p{L}+ \p{Ll}/u.test(text);
  return isHeading && block?.tags.length === 0 && TITLE_WORD.test(text) ? text : null;
}

export const gift: Format = {
  id: 'gift',
  sniff: ({ text }) =>
    /^(\$CATEGORY:|::.{1,500}::)/m.test(text) ||
    ((ANSWERS_START.test(text) ||
      isCloze(text) ||
      BARE_ANSWERS.test(text) ||
      /\? ?\{[^{}\n]*\}$/m.test(text)) &&
      !/^ANSWER: ?[A-Z]$/m.test(text)),
  async read({ text }, options) {
    const fileLanguage = fileLanguageOf(text, options);
    const blocks = giftBlocks(text);
    const [first] = giftBlocks(text.slice(0, SAMPLE_LENGTH));
    const title = titleIn(first);
    if (title) blocks.next();
    const reading = await readMoodleEntries(this.id, blocks, options, {
      description: (block) => descriptionIn(wordingOf(block, options)),
      question: (block, passage, warn) => readBlock(block, passage, fileLanguage, options, warn),
    });
    return title ? { ...reading, title } : reading;
  },
  write: writeGift,
};
