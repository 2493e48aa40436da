import { parseFormatted, type TextNode, writeFormatted } from './formatting.ts';

export interface Formula {
  /** As written, with its delimiters. */
  source: string;
  tex: string;
  /** Its author set it apart, with `$$` or `\[`. */
  isDisplay: boolean;
}

/** What stands between two delimiters, and a little of the text on either side. */
interface Candidate {
  tex: string;
  before: string;
  after: string;
}

const CANDIDATE =
  /\\\((?:(?!\\\().){1,5000}?\\\)|(?<!\\)\\\[(?:\\[^[\]]|\\\\\[|[^\\]){1,5000}?\\\]|\$\$(?:\\.|[^$\\]){1,5000}\$\$|(?<![\\$])\$(?:\\.|[^$\\\n]){1,1000}\$/gs;
const CONTEXT_LENGTH = 60;

const COMMAND = /\\[a-z]{2}/i;
const SIGN = /[=<>≤≥≠+^_×÷·]/;
const FUNCTION = /\b(?:(?:arc)?(?:sin|sen|cos|tan|tg)|log|ln|lim|exp|max|min|mod|det|mc[dm])\b/g;
const WORD = /(?<![\p{L}\p{N}])\p{L}\p{Ll}+(?![\p{L}\p{N}^_(])/gu;
const SHORT_WORD = /^(or|is|to|in|of|if|as|vs|de|en|el|la|un|[eé]s|ni|si|no)$/;
const JOINED_AMOUNTS = /\d [aeiouy] \d/;
const SHELL_COMMAND = /\b(?:echo|printf|kill|ps|pstree|renice)(?: +-\w+)* +["']?$|\/proc\/$/;
const PATTERN = /\\[dws](?![a-z])|\.[*+]|\[\^|\[\w-\w\]|\\\[/i;
const ABOUT_PATTERNS = /regex|regular expr|expres+i[oó]n?(?:e?s)? regular|\b(?:grep|sed)\b/i;

/** `ab` is a product, and `and` a word. */
const wordsIn = (tex: string): number =>
  (tex.replace(FUNCTION, '').match(WORD) ?? []).filter((word) => word.length > 2 || SHORT_WORD.test(word))
    .length;

/** Few write such delimiters by chance, so only a sentence between them is not a formula. */
function readsAsDisplay(tex: string): boolean {
  if (COMMAND.test(tex)) return true;
  if (!/[\p{L}\p{N}]/u.test(tex)) return /[^\s.,;:…"'`()/&|]/.test(tex);
  if (SIGN.test(tex)) return true;
  const isPadded = tex !== tex.trim() || /^[,;.?]/.test(tex);
  return wordsIn(tex) <= (isPadded ? 0 : 2);
}

/** A lone dollar is far more often money, or a variable in a program. */
function readsAsInline({ tex, before, after }: Candidate): boolean {
  const hasCommand = COMMAND.test(tex);
  if (/^[\d$]/.test(after) || /^\s*[),;:.?"'”»\]]/.test(tex)) return false;
  // As in H$_2$O, and unlike $a+$b.
  if (/[\p{L}\p{N}]$/u.test(before) || /^[\p{L}_{]/u.test(after))
    return (hasCommand || /^[_^](\{.+\}|\w)$/.test(tex)) && /^\S.*[\w}]$/.test(tex);
  if (hasCommand) return true;
  const isTight = tex === tex.trim();
  const isEquation = /^ .*\S.*[=<>^].*[\w)}] $/.test(tex) && !/\d\s$/.test(before);
  if (!isTight && !isEquation) return false;
  if (!/[\p{L}\p{N}]/u.test(tex)) return /^[=<>+]$/.test(tex);
  return !JOINED_AMOUNTS.test(tex) && !/["“«(]$/.test(tex) && wordsIn(tex) <= (SIGN.test(tex) ? 1 : 0);
}

function isFormula(opening: string, candidate: Candidate): boolean {
  const { tex, before, after } = candidate;
  if (opening === '\\(') return true;
  if (opening === '\\[')
    return (
      readsAsDisplay(tex) &&
      (COMMAND.test(tex) || !(PATTERN.test(tex) || ABOUT_PATTERNS.test(before + after)))
    );
  if (SHELL_COMMAND.test(before)) return false;
  return opening === '$$' ? readsAsDisplay(tex) : readsAsInline(candidate);
}

/**
 * Parts a text into words and formulas, by turns. A formula is TeX between `\(` and `\)`, or else between `\[` and
 * `\]`, `$$` and `$$`, or `$` and `$` where those are not a pattern, a shell's or a price.
 */
export function splitMaths(text: string): (string | Formula)[] {
  const parts: (string | Formula)[] = [];
  const candidates = new RegExp(CANDIDATE);
  let taken = 0;
  for (let found = candidates.exec(text); found; found = candidates.exec(text)) {
    const { 0: source, index } = found;
    const end = index + source.length;
    const opening = /^(\\.|\$\$?)/.exec(source)?.[0] ?? '';
    const tex = source.slice(opening.length, -opening.length);
    const before = text.slice(Math.max(taken, index - CONTEXT_LENGTH), index);
    if (isFormula(opening, { tex, before, after: text.slice(end, end + CONTEXT_LENGTH) })) {
      parts.push(text.slice(taken, index), { source, tex, isDisplay: opening === '$$' || opening === '\\[' });
      taken = end;
    } else candidates.lastIndex = index + opening.length;
  }
  return [...parts, text.slice(taken)];
}

function standard(part: string | Formula): string {
  if (typeof part === 'string') return part;
  const { source, tex, isDisplay } = part;
  if (/^(\\\(|\$\$)/.test(source)) return source;
  // A final backslash would take the delimiter for its own.
  const trimmed = tex.trim().replace(/\\$/, '\\ ');
  return isDisplay && !trimmed.includes('$') ? `$$${trimmed}$$` : `\\(${trimmed}\\)`;
}

function standardNode(node: TextNode): TextNode {
  if (typeof node === 'string') return splitMaths(node).map(standard).join('');
  return node.tag === 'code' ? node : { tag: node.tag, children: node.children.map(standardNode) };
}

/** Writes each formula between `\(` and `\)`, or `$$` and `$$`, which Moodle reads too. Code is left alone. */
export function withStandardMaths(text: string, formatted = false): string {
  if (!/\$|\\\[/.test(text)) return text;
  return formatted
    ? writeFormatted(parseFormatted(text).map(standardNode))
    : splitMaths(text).map(standard).join('');
}
