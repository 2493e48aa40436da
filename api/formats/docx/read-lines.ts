import { strToU8, zipSync } from 'fflate';
import mammoth from 'mammoth';
import type { Run } from '../../../rules/paste/index.ts';
import { BadEntry } from '../shared/reasons.ts';
import type { Attachment } from './drawings.ts';
import { isNumbered, type Line, wordsOf } from './line.ts';
import { DAMAGED_DOCUMENT } from './reasons.ts';
import type { Aside, SpelledOut } from './spell-out.ts';
import { tableLines } from './tables.ts';

/** As much of mammoth's model of a document as is read here. */
interface Part {
  type: string;
  children?: Part[];
  value?: string;
  checked?: boolean;
  font?: string | null;
  isBold?: boolean;
  isItalic?: boolean;
  isUnderline?: boolean;
  isStrikethrough?: boolean;
  isAllCaps?: boolean;
  highlight?: string | null;
  verticalAlignment?: string;
}

const SENTENCE = /\p{Ll} \p{Ll}+ \S*[\p{L}\d][.?:]$/u;
const BLANK = '_____';
/** Any other bullet is only a bullet, even the letter o. */
const TICK = /[✓✔✅☑☒🗸🗹]/u;

/** It is given the body alone, so it can reach no other part of the file and nothing outside it. */
async function partsOf(xml: string): Promise<Part[]> {
  let parts: Part[] = [];
  const buffer = Buffer.from(zipSync({ 'word/document.xml': strToU8(xml) }, { level: 0 }));
  await mammoth
    .convertToHtml(
      { buffer },
      {
        externalFileAccess: false,
        includeDefaultStyleMap: false,
        transformDocument(document: Part): Part {
          parts = document.children ?? [];
          return { ...document, children: [] };
        },
      },
    )
    .catch(() => {
      throw new BadEntry(DAMAGED_DOCUMENT);
    });
  return parts;
}

function textOf({ type, value = '', checked, children = [] }: Part): string {
  if (type === 'tab') return '\t';
  if (type === 'break') return '\n';
  if (type === 'checkbox') return checked ? '☒ ' : '☐ ';
  return value.replace(/[\r\n]/g, ' ').replaceAll('\u00ad', '') + children.map(textOf).join('');
}

function runOf(part: Part, text: string, { colour, isCode }: Aside): Run {
  const isBlank = part.isUnderline && /^(\s{3,}|\s*\t\s*)$/.test(text);
  if (isBlank) return { text: BLANK };
  return {
    text: part.isAllCaps ? text.toUpperCase() : text,
    bold: part.isBold,
    italic: part.isItalic,
    underline: part.isUnderline,
    strike: part.isStrikethrough,
    highlight: !!part.highlight,
    colour,
    sup: part.verticalAlignment === 'superscript',
    sub: part.verticalAlignment === 'subscript',
    code: isCode,
  };
}

/** A document that is all in a typewriter's font is not code. */
function withoutUsualFont(lines: Line[]): Line[] {
  const runs = lines.flatMap((line) => line.runs).filter(({ text }) => text.trim());
  if (runs.every(({ code }) => code)) for (const run of lines.flatMap((line) => line.runs)) run.code = false;
  return lines;
}

/** A school's badge or a box for the mark would be taken for a picture that all the questions are about. */
function withoutLetterhead(lines: Line[], small: Set<number | undefined>): Line[] {
  if (!lines.some(isNumbered)) return lines;
  const start = lines.findIndex((line) => isNumbered(line) || SENTENCE.test(wordsOf(line).slice(-200)));
  // What follows the title is there for the questions.
  const lastWords = lines.slice(0, start).findLastIndex(wordsOf);
  return lines.map((line, at) =>
    at > lastWords ? line : { ...line, runs: line.runs.filter(({ attachment }) => !small.has(attachment)) },
  );
}

/** A document's lines in reading order, and what their runs' attachments stand for. */
export async function linesOf({
  pieces,
  asides,
}: SpelledOut): Promise<{ lines: Line[]; attachments: Attachment[] }> {
  const attachments: Attachment[] = [];
  const small = new Set<number | undefined>();

  function paragraphLines(paragraph: Part): Line[] {
    const first: Line = { runs: [] };
    const lines = [first];
    for (const part of paragraph.children ?? []) {
      const aside = asides[Number(part.font)] ?? {};
      const text = textOf(part);
      const isUnknownSymbol = aside.role === 'SYMBOL' ? !text : /\p{Co}/u.test(text);
      const attachment = aside.attachment ?? (isUnknownSymbol ? 'SYMBOL' : null);
      const runs = lines.at(-1)?.runs ?? [];
      if (aside.role === 'HEADING') first.isHeading = true;
      else if (aside.role === 'LABEL') first.label = text.trim() || undefined;
      else if (aside.role === 'BULLET') first.label = TICK.test(text) ? '✓' : '•';
      else if (text === '\n') lines.push({ runs: [] });
      else {
        if (text) runs.push(runOf(part, text, aside));
        if (aside.isSmall) small.add(attachments.length);
        if (attachment)
          runs.push({ ...runOf(part, '', aside), attachment: attachments.push(attachment) - 1 });
      }
    }
    return lines;
  }

  const blockLines = (blocks: Part[] = []): Line[] =>
    blocks.flatMap((block) =>
      block.type === 'table'
        ? tableLines(
            (block.children ?? []).map((row) =>
              (row.children ?? []).map((cell) => blockLines(cell.children)),
            ),
          )
        : paragraphLines(block),
    );

  const lines: Line[][] = [];
  for (const xml of pieces) lines.push(blockLines(await partsOf(xml)));
  return { lines: withoutLetterhead(withoutUsualFont(lines.flat()), small), attachments };
}
