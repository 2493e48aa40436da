import { escapeText, type FormatTag } from '../../../../rules/questions/formatting.ts';
import type { Look } from './looks.ts';

interface Run {
  text: string;
  looks: Look[];
  /** Its white space is not to be tidied. */
  isExact?: boolean;
}

const MAX_LOOKS = 6;
const SPACES = ' \t\n\u00a0';
/** Unicode keeps these for a program's own use. They stand for exact spaces while the rest are tidied. */
const STAND_INS = '\ufdd0\ufdd1\ufdd2\ufdd3';

/** Text as a browser would lay it out, written piece by piece. */
export class Page {
  private readonly runs: Run[] = [];
  /** What a line break becomes in a table's cell, where it would cut the row. It waits for more text. */
  private joint = '';
  /** Only a list's number or a cell's bar has been written since the last break. */
  private isFresh = true;

  get endsSpace(): boolean {
    return /[ \t\n]/.test(this.runs.at(-1)?.text.at(-1) ?? ' ');
  }

  get isAtStart(): boolean {
    return this.isFresh;
  }

  write(text: string, looks: Look[], isExact = false): void {
    if (!text || (this.joint && !text.trim())) return;
    if (this.joint) this.lead(this.joint);
    this.runs.push({ text, looks: looks.slice(0, MAX_LOOKS), isExact });
    this.isFresh = text.endsWith('\n');
  }

  /** Writes what leads an item or a cell, whose first paragraph then stays on this line. */
  lead(text: string): void {
    const led = this.endsSpace && /^ \S/.test(text) ? text.slice(1) : text;
    if (led) this.runs.push({ text: led, looks: [] });
    this.joint = '';
    this.isFresh = true;
  }

  join(joint: string): void {
    if (!this.isFresh) this.joint = joint;
  }

  endLine(): void {
    const isEnded = this.runs.at(-1)?.text.endsWith('\n') ?? true;
    this.lead(isEnded ? '' : '\n');
  }

  markup(): string {
    const worded = this.runs.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
    const colourStandsOut = !worded.every(({ looks }) => looks.includes('colour'));
    const tagsOf = (looks: Look[]): FormatTag[] =>
      looks.flatMap((look) =>
        look !== 'colour' ? look : colourStandsOut && !looks.includes('em') ? 'em' : [],
      );
    let markup = '';
    let open: FormatTag[] = [];
    for (const { text, looks, isExact } of this.runs.concat({ text: '', looks: [] })) {
      const tags = tagsOf(looks);
      let shared = 0;
      while (shared < open.length && open[shared] === tags[shared]) shared++;
      for (const tag of open.slice(shared).reverse()) markup += `</${tag}>`;
      for (const tag of tags.slice(shared)) markup += `<${tag}>`;
      markup += escapeText(isExact ? swapped(text, SPACES, STAND_INS) : text);
      open = tags;
    }
    return swapped(tidied(markup), STAND_INS, SPACES);
  }
}

/** Underlined spaces are a blank to fill in, and any other formatting of spaces is nothing. */
const tidied = (markup: string): string =>
  markup
    .replaceAll('\u00a0', ' ')
    .replace(/<u> {2,}<\/u>/g, '_____')
    .replace(/<(\w+)>(\s*)<\/\1>/g, '$2')
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n');

const swapped = (text: string, from: string, to: string): string =>
  text.replace(new RegExp(`[${from}]`, 'g'), (character) => to.charAt(from.indexOf(character)));
