// Sheets and Aiken files do not say whether a tag is formatting or the very thing that is asked about.
import { FORMAT_TAGS } from '../../../rules/questions/formatting.ts';
import { fromPlain, fromTyped, type RichText } from './rich-text.ts';

const TAG = /<\/?([a-z][a-z\d]{0,15})(?:\s[^<>]{0,500})?\/?>/gi;
const ELEMENT = /<(b|strong|i|em|u)>[^<>]{0,500}<\/\1>/gi;
const TOPIC =
  /\b(x?html\d?|xml|css|markup|(?<!question )tags?(?! question)|etiquet(a|as|es)|browser|navegador|(web ?page|p[aáà]gin(a|as|es) web))\b/i;
/** No editor writes these to format a question. */
const OF_A_PAGE =
  /<(h[1-6]|html|head|body|title|script|style|link|meta|form|input|button|select|label|nav|header|footer|image)(\s[^<>]{0,500})?>/i;
const OF_AN_OPTION = /<a\s|^\s*<(li|td|tr|th)>|<img(?![^<>]{0,500}\ssrc\s*=)/i;
/** As an editor saves a paragraph. */
const WRAPPED = /^\s*<(p|div|span)[\s>][^]*<\/(p|div|span|pre|ol|ul|table)>\s*$/i;
/** Whoever escapes the tags that they talk about means the others. */
const ESCAPED_TAG = /&lt;\/?[a-z][^]{0,500}?&gt;/i;
const LONE_ENTITY = /^\s*&#?\w+;\s*$|(?<!\w)&(?!amp;|quot;|lt;|gt;)[a-z]+;(?=[\s?])|&[a-z]+; ?\?/;

const tagsIn = (cell: string): string[] => [...cell.matchAll(TAG)].map(([, name = '']) => name.toLowerCase());

/** Whether it has a tag that formatted text does not. */
export const hasOtherHtml = (text: string): boolean =>
  tagsIn(text).some((name) => ![...FORMAT_TAGS, 'br'].includes(name));

/** As in `<b>Hi</b>` and `<i>Hi</i>`. */
function differOnlyInTags(answers: string[]): boolean {
  const tagged = answers.flatMap((answer) => {
    const tags = tagsIn(answer).filter((name) => !/^su[bp]$/.test(name));
    return tags.length > 0 ? { words: answer.replace(TAG, '').trim(), tags: String([...new Set(tags)]) } : [];
  });
  const first = new Map(tagged.map(({ words, tags }) => [words, tags]));
  return tagged.some(({ words, tags }) => first.get(words) !== tags);
}

/** As `Hi` and `<p>Hi</p>` would, or `&` and `&amp;`. */
function wouldMerge(answers: string[]): boolean {
  const written = [...new Set(answers.map((answer) => answer.trim()))];
  const shown = written.map(fromTyped).flatMap(({ markup }) => markup.trim() || []);
  return new Set(shown).size < shown.length;
}

export interface TypedReaders {
  /** For the question, its explanation and its passage. */
  prose: (text: string) => RichText;
  answer: (text: string) => RichText;
}

export const AS_TYPED: TypedReaders = { prose: fromTyped, answer: fromTyped };

/** How to read one question's fields. The answers are read alike, so that their look gives none away. */
export function typedReaders(text: string, answers: string[], subject = ''): TypedReaders {
  if (![text, ...answers].some((field) => /[<&]/.test(field))) return AS_TYPED;
  const isTopic =
    wouldMerge(answers) || TOPIC.test(`${subject} ${text.replace(ELEMENT, '').replace(TAG, ' ')}`);
  const showsCode = (field: string, formatting: RegExp): boolean =>
    tagsIn(field).some((name) => !formatting.test(name)) || LONE_ENTITY.test(field);

  const isProseCode = (field: string): boolean =>
    !WRAPPED.test(field) &&
    !ESCAPED_TAG.test(field) &&
    (OF_A_PAGE.test(field) || (isTopic && showsCode(field, /^(code|pre|br|sub|sup)$/)));
  const isFromEditor =
    answers.some((answer) => ESCAPED_TAG.test(answer) && tagsIn(answer).length > 0) ||
    (WRAPPED.test(text) && answers.every((answer) => WRAPPED.test(answer)));
  const areAnswersCode =
    !isFromEditor &&
    (differOnlyInTags(answers) ||
      answers.some(
        (answer) =>
          OF_A_PAGE.test(answer) || OF_AN_OPTION.test(answer) || (isTopic && showsCode(answer, /^code$/)),
      ));
  return {
    prose: (field) => (isProseCode(field) ? fromPlain(field) : fromTyped(field)),
    answer: areAnswersCode ? fromPlain : fromTyped,
  };
}
