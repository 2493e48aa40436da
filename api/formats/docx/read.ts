import { readPaste } from '../../../rules/paste/index.ts';
import { Archive, linkTo } from '../shared/archive.ts';
import { pasteOptionsOf, readingOfPaste } from '../shared/pasted.ts';
import type { Note, Reading, ReadOptions } from '../shared/reading.ts';
import { BadEntry, excerpt, unreadable } from '../shared/reasons.ts';
import { readSheet } from '../shared/sheets/read-sheet.ts';
import { attach, type Contents, type Held } from './attach.ts';
import type { Attachment } from './drawings.ts';
import { sheetRows } from './grids.ts';
import { wordsOf } from './line.ts';
import { linesOf } from './read-lines.ts';
import { Numbering } from './numbering.ts';
import { pictureReader } from './pictures.ts';
import { DAMAGED_DOCUMENT, documentTooBig, type Loss, LOSSES, NO_TEXT } from './reasons.ts';
import { SpelledOut } from './spell-out.ts';
import { Styles } from './styles.ts';
import { withBars } from './tables.ts';
import { childOf, treeOf } from './xml.ts';

const FORMAT = 'docx';
const USUAL_PATH = 'word/document.xml';

async function heldBy(attachments: Attachment[], archive: Archive, options: ReadOptions): Promise<Held[]> {
  const pictureOf = pictureReader(archive);
  const lost = (loss: Loss): Held => ({
    images: [],
    media: [{ kind: 'OTHER', sources: [LOSSES[loss][options.reasonsIn]] }],
  });
  const held: Held[] = [];
  for (const attachment of attachments) {
    const found = typeof attachment === 'string' ? attachment : ((await pictureOf(attachment)) ?? 'DRAWING');
    held.push(typeof found === 'string' ? lost(found) : { images: [found], media: [] });
  }
  return held;
}

/** Null for an archive that holds something else, such as a workbook. */
async function contentsOf(bytes: Buffer, options: ReadOptions): Promise<Contents | null> {
  const archive = new Archive(bytes, { damaged: DAMAGED_DOCUMENT, tooBig: documentTooBig });
  const path = linkTo(await archive.links(''), 'officeDocument') ?? USUAL_PATH;
  if (!path.startsWith('word/')) return null;
  const body = childOf(await treeOf(archive, path), 'body');
  if (!body) throw new BadEntry(DAMAGED_DOCUMENT);
  const links = await archive.links(path);
  const styles = new Styles(await treeOf(archive, linkTo(links, 'styles') ?? 'word/styles.xml'));
  const numbering = new Numbering(
    await treeOf(archive, linkTo(links, 'numbering') ?? 'word/numbering.xml'),
    styles,
  );
  const { lines, attachments } = await linesOf(new SpelledOut(body, { styles, numbering, links }));
  if (!lines.some(wordsOf)) throw new BadEntry(NO_TEXT);
  return { lines, held: await heldBy(attachments, archive, options) };
}

async function readContents(contents: Contents, options: ReadOptions): Promise<Reading> {
  const rows = sheetRows(contents.lines);
  if (rows) return { ...(await readSheet([{ name: null, rows }], options)), format: FORMAT };
  const lines = contents.lines.map((line, at) => ({ ...line, line: at + 1 }));
  const paste = readPaste(lines, pasteOptionsOf(options));
  return readingOfPaste(FORMAT, paste, options, (pasted, read, warn) => {
    const barred = { ...read, text: withBars(read.text), passage: read.passage && withBars(read.passage) };
    return attach(contents, pasted, barred, warn);
  });
}

export async function readDocument(bytes: Buffer, options: ReadOptions): Promise<Reading | null> {
  const contents = await contentsOf(bytes, options).catch((error: unknown) => {
    throw error instanceof BadEntry ? unreadable(error.reason, options) : error;
  });
  if (!contents) return null;
  const { lines } = contents;
  const reading = await readContents(contents, options);
  // Word shows no line numbers, so a note also quotes how its line starts.
  const quoting = ({ line, reason }: Note): Note => {
    const words = excerpt(wordsOf(lines[line - 1] ?? { runs: [] }));
    return { line, reason: words && !reason.includes(words) ? `${reason} (${words})` : reason };
  };
  return { ...reading, skipped: reading.skipped.map(quoting), warnings: reading.warnings.map(quoting) };
}
