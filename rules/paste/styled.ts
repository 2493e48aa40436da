import { escapeText, type FormatTag, plainText } from '../questions/formatting.ts';
import { splitMaths } from '../questions/maths.ts';
import type { Run, Style } from './paste.ts';

/** Holds the place of an attachment in a text. */
export const ATTACHED = '\ufffc';
const PLAIN: Style = {};
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

const TAGS: [FormatTag, (style: Style) => unknown][] = [
  ['strong', ({ bold }) => bold],
  ['em', ({ italic, highlight, colour }) => italic || highlight || colour],
  ['u', ({ underline }) => underline],
  ['s', ({ strike }) => strike],
  ['code', ({ code }) => code],
  ['sub', ({ sub }) => sub],
  ['sup', ({ sup }) => sup],
];
/** On a whole text these are only its looks, or the mark of a right answer. On a part of it they mean something. */
const EMPHASIS: FormatTag[] = ['strong', 'em', 'u'];

/** A text that keeps each character's style however it is cut, so that the stages can work on plain words. */
export class Styled {
  readonly text: string;
  private readonly styles: Style[] | null;

  constructor(text: string, styles: Style[] | null = null) {
    this.text = text;
    this.styles = styles;
  }

  static of(runs: Run[]): Styled {
    return Styled.join(
      runs.map(({ text, ...style }) =>
        new Styled(style.attachment === undefined ? text : ATTACHED).with(style),
      ),
    );
  }

  static join(parts: Styled[], separator = ''): Styled {
    const text = parts.map((part) => part.text).join(separator);
    if (!parts.some(({ styles }) => styles)) return new Styled(text);
    const styles: Style[] = [];
    for (const part of parts) {
      for (let at = 0; at < part.text.length; at++) styles.push(part.styleAt(at));
      for (let at = 0; at < separator.length; at++) styles.push(PLAIN);
    }
    return new Styled(text, styles.slice(0, text.length));
  }

  styleAt(at: number): Style {
    return this.styles?.[at] ?? PLAIN;
  }

  with(added: Style): Styled {
    if (Object.keys(added).length === 0) return this;
    const styles = this.styles?.map((style) => ({ ...style, ...added }));
    return new Styled(this.text, styles ?? Array<Style>(this.text.length).fill(added));
  }

  slice(from: number, to?: number): Styled {
    return new Styled(this.text.slice(from, to), this.styles?.slice(from, to));
  }

  trim(): Styled {
    const { length } = this.text.trim();
    if (length === this.text.length) return this;
    const from = this.text.length - this.text.trimStart().length;
    return this.slice(from, from + length);
  }

  /** Rewrites each match of a global pattern. */
  replace(pattern: RegExp, rewrite: (found: Styled, match: RegExpMatchArray) => Styled): Styled {
    if (this.text.search(pattern) < 0) return this;
    const parts: Styled[] = [];
    let from = 0;
    for (const match of this.text.matchAll(pattern)) {
      const to = match.index + match[0].length;
      parts.push(this.slice(from, match.index), rewrite(this.slice(match.index, to), match));
      from = to;
    }
    return Styled.join([...parts, this.slice(from)]);
  }

  /** The styles of its letters and digits, or of its signs if it has none. Empty for a text with no style. */
  get inks(): Style[] {
    const { text, styles } = this;
    if (!styles) return [];
    const ink = LETTER_OR_DIGIT.test(text) ? LETTER_OR_DIGIT : /\S/;
    return styles.filter((_, at) => ink.test(text.charAt(at)));
  }

  get attachments(): number[] {
    return this.text.includes(ATTACHED)
      ? (this.styles ?? []).flatMap(({ attachment }) => attachment ?? [])
      : [];
  }

  /** The text with its formulas and code blotted out, to look for a place to cut it. */
  get shielded(): string {
    const blot = (length: number): string => 'ǂ'.repeat(length);
    const text = /[$\\]/.test(this.text)
      ? splitMaths(this.text)
          .map((part) => (typeof part === 'string' ? part : blot(part.source.length)))
          .join('')
      : this.text;
    if (!this.styles?.some(({ code }) => code)) return text;
    return text.replace(/[^]/g, (unit, at: number) => (this.styleAt(at).code ? blot(1) : unit));
  }

  /** As it would be typed. */
  get plain(): string {
    return (this.styles ? plainText(this.markup, true) : this.text).trim();
  }

  /** As formatted text, without its attachments. */
  get markup(): string {
    const { text, styles, inks } = this;
    const written = (part: string): string => escapeText(part.replaceAll(ATTACHED, ''));
    if (!styles) return /[&<>]/.test(text) ? escapeText(text) : text;
    const used = TAGS.filter(
      ([tag, has]) => styles.some(has) && !(EMPHASIS.includes(tag) && inks.every(has)),
    );
    const stretches: { tags: FormatTag[]; text: string }[] = [];
    for (const [at, style] of styles.entries()) {
      const last = stretches.at(-1);
      const tags =
        last && style === styles[at - 1] ? last.tags : used.flatMap(([tag, has]) => (has(style) ? tag : []));
      if (last && (last.tags === tags || last.tags.join() === tags.join())) last.text += text.charAt(at);
      else stretches.push({ tags, text: text.charAt(at) });
    }
    const wrapped = (inner: string, tag: FormatTag): string =>
      inner.trim() ? `<${tag}>${inner}</${tag}>` : inner;
    return stretches
      .map((stretch) => stretch.tags.reduce(wrapped, written(stretch.text)))
      .join('')
      .trim();
  }
}

export const NOTHING = new Styled('');
