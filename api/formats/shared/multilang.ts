// Moodle's two ways to write one text in several languages: `{mlang ca}…{mlang}` and `<span lang="ca" class="multilang">`.

/** One language's wording, and where it stands in the whole text. */
interface Version {
  start: number;
  end: number;
  languages: string[];
  text: string;
}

// GIFT puts a backslash before a brace and an equals sign.
const BRACES = /\\?\{\s{0,9}mlang(?:\s{1,9}([\w\s,-]{1,99}?))?\s{0,9}\\?\}/gi;
const TAGS = /<(\/?)(span|lang)\b([^<>]{0,500})>/gi;
const LANGUAGE = /(?<![\w:-])lang\\?=\s*["']?([\w-]+)/i;
/** All that may part the versions of one text. */
const BETWEEN = /^(?:\s|&nbsp;|\\n|<\/?(?:p|br|div)\b[^<>]{0,200}>){0,20}$/i;
const ANY_OTHER = 'other';

/** Moodle's `es_mx` and `ca_valencia` are Spanish and Catalan. */
const baseOf = (tag: string): string => tag.trim().toLowerCase().split(/[-_]/)[0] ?? '';

function inBraces(text: string): Version[] {
  const marks = [...text.matchAll(BRACES)];
  return marks.flatMap(({ 0: mark, 1: languages, index: start }, at): Version[] => {
    const closing = marks[at + 1];
    if (!languages?.trim() || !closing || closing[1]?.trim()) return [];
    const wording = text.slice(start + mark.length, closing.index);
    const end = closing.index + closing[0].length;
    return [{ start, end, languages: languages.split(',').map(baseOf), text: wording }];
  });
}

function inSpans(text: string): Version[] {
  const versions: Version[] = [];
  let open: { start: number; inside: number; language: string; depth: number } | undefined;
  for (const { 0: tag, 1: closes, 2: name = '', 3: attributes = '', index } of text.matchAll(TAGS)) {
    if (!open) {
      const language = /^lang$|multilang/im.test(`${name}\n${attributes}`) && LANGUAGE.exec(attributes)?.[1];
      if (language) open = { start: index, inside: index + tag.length, language, depth: 1 };
    } else if ((open.depth += closes ? -1 : 1) === 0) {
      const { start, inside, language } = open;
      const end = index + tag.length;
      versions.push({ start, end, languages: [baseOf(language)], text: text.slice(inside, index) });
      open = undefined;
    }
  }
  return versions;
}

/** Neighbours are versions of one text, until a language comes round again. */
function grouped(text: string, versions: Version[]): Version[][] {
  const groups: Version[][] = [];
  let seen = new Set<string>();
  for (const version of versions) {
    const group = groups.at(-1);
    const isBeside = group && BETWEEN.test(text.slice(group.at(-1)?.end, version.start));
    if (isBeside && !version.languages.every((language) => seen.has(language))) group.push(version);
    else {
      groups.push([version]);
      seen = new Set();
    }
    for (const language of version.languages) seen.add(language);
  }
  return groups;
}

const versionIn = (versions: Version[], language: string): Version | undefined =>
  versions.find(({ languages }) => languages.includes(language));

/** The language wanted if the text is written in it, or else its first. Null for a text that names none. */
export function chosenLanguage(text: string, wanted?: string | null): string | null {
  if (!/lang/i.test(text)) return null;
  const versions = [...inBraces(text), ...inSpans(text)].sort((one, other) => one.start - other.start);
  const named = versions.flatMap(({ languages }) => languages);
  if (wanted && named.includes(baseOf(wanted))) return baseOf(wanted);
  // The wording for any other language is the one to show, and does not say which it is in.
  if (wanted && named.includes(ANY_OTHER)) return null;
  return named.find((language) => language !== ANY_OTHER) ?? null;
}

function keepOne(text: string, versions: Version[], language: string): string {
  const groups = grouped(text, versions);
  // Versions that stand apart, as in two cells of a table, are each the whole of their group.
  const standApart = groups.every(({ length }) => length === 1) && versionIn(versions, language);
  let kept = '';
  let taken = 0;
  for (const group of groups) {
    const fallback = standApart ? undefined : (versionIn(group, ANY_OTHER) ?? group[0]);
    kept += text.slice(taken, group[0]?.start) + ((versionIn(group, language) ?? fallback)?.text ?? '');
    taken = group.at(-1)?.end ?? taken;
  }
  return kept + text.slice(taken);
}

/** Keeps one language of a text as its file writes it: the one given, or else its first. */
export function inOneLanguage(text: string, language?: string | null): string {
  if (!/lang/i.test(text)) return text;
  const chosen = chosenLanguage(text, language) ?? ANY_OTHER;
  const unbraced = keepOne(text, inBraces(text), chosen);
  return keepOne(unbraced, inSpans(unbraced), chosen);
}
