// What to do with the lines between questions: a title, something to show with the next ones, or nothing.
import { type Notes, notAQuestion, shownWith } from '../notes.ts';
import { Styled } from '../styled.ts';
import {
  ABOUT_A_TEXT,
  isRoutine,
  isSentence,
  joined,
  looksLikeCode,
  ORDER,
  TITLE_WORD,
  TRUE_OR_FALSE,
} from '../wording.ts';
import type { Aside, Entry } from './entries.ts';
import type { Part } from './part.ts';

/** An entry, with what the lines above it say about it. */
export interface Placed extends Entry {
  passage: Styled | null;
  isTrueOrFalse: boolean;
  /** Its instruction speaks of words between brackets, which are then no answers. */
  hasHints: boolean;
}

const LONGEST_TITLE = 120;
const RANGE =
  /(?:questions|preguntes|preguntas) (?:de la |del |from )?(\d{1,3}) ?(?:[-–]|to|a la|al|a|and|i|y) ?(\d{1,3})/i;
const BRACKETS = /brackets|par[eèé]nt[h]?es[ie]s?|forma?\b|tense|temps verbal|tiempo verbal|conju[gc]/i;

const textOf = (block: Part[]): Styled =>
  joined(
    block.map((part) => ({ ...part, text: part.rest })),
    ({ label }) => Boolean(label?.isSure),
  );

function isTitle([first, ...others]: Part[]): boolean {
  const text = first?.rest.text ?? '';
  if (!first || first.role === 'FURNITURE' || others.length > 0 || text.length > LONGEST_TITLE) return false;
  if (
    isRoutine(text) ||
    first.rest.attachments.length > 0 ||
    (first.role === 'HEADING' && (first.label || (!first.isHeading && !TITLE_WORD.test(text))))
  )
    return false;
  return (
    first.isHeading ||
    (TITLE_WORD.test(text) && !ORDER.test(text)) ||
    !(ORDER.test(text) || /[.:]$/.test(text) || TRUE_OR_FALSE.test(text))
  );
}

/** Above a test there may be a school's name too, and a passage has a title of its own. */
function titleAmong(blocks: Part[][]): Part[] | undefined {
  const titles = blocks.slice(0, 6).filter(isTitle);
  const first = blocks.find((block) => block[0]?.role !== 'FURNITURE' && !isRoutine(textOf(block).text));
  return (
    titles.find((block) => TITLE_WORD.test(textOf(block).text)) ?? titles.find((block) => block === first)
  );
}

/** Whether the questions below could mean less without it: a text to read, or an order such as `Write the plural`. */
function isNeeded(block: Part[], { text, attachments }: Styled, isAnnounced: boolean): boolean {
  const [first] = block;
  if (!first || first.role === 'FURNITURE' || (isRoutine(text) && attachments.length === 0)) return false;
  const own = first.role === 'HEADING' ? text.replace(/^[^.:)–—-]{1,15}[.:)–—-] ?(?=.)/, '') : text;
  if (ORDER.test(own))
    return !(TRUE_OR_FALSE.test(own) || (ABOUT_A_TEXT.test(own) && own.length < LONGEST_TITLE));
  if (first.role === 'HEADING' || (TRUE_OR_FALSE.test(text) && text.length < LONGEST_TITLE)) return false;
  return (
    isAnnounced ||
    isSentence(text) ||
    text.endsWith(':') ||
    text.length > LONGEST_TITLE ||
    attachments.length > 0 ||
    block.some(looksLikeCode) ||
    block.length > 2
  );
}

/** The asides that stand together, and the entries up to the next. */
interface Stretch {
  blocks: Part[][];
  entries: Entry[];
}

function stretchesOf(items: (Entry | Aside)[]): Stretch[] {
  const stretches: Stretch[] = [{ blocks: [], entries: [] }];
  for (const item of items) {
    if ('aside' in item && !item.aside.some(({ rest }) => rest.text)) continue;
    if ('aside' in item && stretches.at(-1)?.entries.length) stretches.push({ blocks: [], entries: [] });
    if ('aside' in item) stretches.at(-1)?.blocks.push(item.aside);
    else stretches.at(-1)?.entries.push(item);
  }
  return stretches;
}

type Setting = Omit<Placed, keyof Entry> & { line: number; lastNumber: number };

function settingOf({ blocks, entries }: Stretch, notes: Notes): Setting {
  const needed: Styled[] = [];
  const texts = blocks.map(textOf);
  let [line, isAnnounced, isInstructions] = [0, false, false];
  for (const [at, block] of blocks.entries()) {
    const text = texts[at] ?? textOf(block);
    const pointsAtPicture = ORDER.test(text.text) && Boolean(texts[at + 1]?.attachments.length);
    if (entries.length > 0 && !isInstructions && (pointsAtPicture || isNeeded(block, text, isAnnounced))) {
      line ||= block[0]?.line ?? 0;
      needed.push(text);
    } else notes.unused(block[0]?.line ?? 0, notAQuestion(text.text));
    isAnnounced ||= ORDER.test(text.text) && ABOUT_A_TEXT.test(text.text);
    isInstructions = /^(?:instruc\p{L}+|directions):?$/iu.test(text.text);
  }
  const said = texts.map(({ text }) => (text.length < LONGEST_TITLE * 3 ? text : '')).join('\n');
  return {
    line,
    passage: needed.length > 0 ? Styled.join(needed, '\n\n') : null,
    isTrueOrFalse: TRUE_OR_FALSE.test(said),
    hasHints: BRACKETS.test(said),
    lastNumber: Number(RANGE.exec(said)?.[2] ?? Infinity),
  };
}

export function placed(items: (Entry | Aside)[], notes: Notes): { title: string | null; entries: Placed[] } {
  const stretches = stretchesOf(items);
  const opening = stretches[0]?.blocks ?? [];
  const title = titleAmong(opening);
  if (title) opening.splice(opening.indexOf(title), 1);
  const settings: [Setting, Entry[]][] = [];
  for (const stretch of stretches) {
    const [setting, last] = [settingOf(stretch, notes), settings.at(-1)];
    // A line to write on, or for a name, ends nothing.
    const goesOn = last && stretch.blocks.every((block) => block[0]?.role === 'FURNITURE');
    if (goesOn) for (const entry of stretch.entries) last[1].push(entry);
    else settings.push([setting, stretch.entries]);
  }
  const titleSaysSo = TRUE_OR_FALSE.test(title ? textOf(title).text : '');
  const entries = settings.flatMap(([{ line, lastNumber, passage, isTrueOrFalse, hasHints }, own]) => {
    const isCovered = ({ number }: Entry): boolean => (number ?? 0) <= lastNumber;
    if (passage) notes.warn(line, shownWith(passage.text, own.filter(isCovered).length));
    return own.map((entry) => ({
      ...entry,
      passage: isCovered(entry) ? passage : null,
      isTrueOrFalse: isTrueOrFalse || titleSaysSo,
      hasHints,
    }));
  });
  return { title: title ? textOf(title).text.replace(/\s+/g, ' ').replace(/:$/, '') : null, entries };
}
