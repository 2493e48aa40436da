import { decodeHTMLStrict } from 'entities';
import { escapeText } from '../../../../rules/questions/formatting.ts';
import { splitMaths } from '../../../../rules/questions/maths.ts';
import { fromHtml, fromPlain, fromTyped, type RichText } from '../rich-text.ts';

const CODE = /(```[^`]+```|`[^`]+`)/;

const wordsToHtml = (words: string): string =>
  words
    .replace(/!\[([^[\]"]*)\]\(([^\s()"]+)[^()]{0,200}\)/g, '<img src="$2" alt="$1">')
    .replace(/\[([^[\]]*)\]\((@@PLUGINFILE@@[^\s()"]+)\)/g, '<a href="$2">$1</a>')
    .replace(/\*\*([^\s*][^*]*)\*\*/g, '<strong>$1</strong>')
    .replace(/~~([^\s~][^~]*)~~/g, '<s>$1</s>')
    .replace(/(?<![\w*])([*_])([^\s*_][^*_]*)(?<!\s)\1(?![\w*])/g, '<em>$2</em>');

/** Only what the game can show: code, emphasis and media. */
function markdownToHtml(markdown: string): string {
  const convert = (part: string, index: number): string =>
    index % 2 === 0
      ? splitMaths(part)
          .map((piece) => (typeof piece === 'string' ? wordsToHtml(piece) : piece.source))
          .join('')
      : `<code>${escapeText(part.replace(/^```\w*\n|`/g, '').trimEnd())}</code>`;
  return markdown.split(CODE).map(convert).join('');
}

/** A text in one of Moodle's formats, under its GIFT or its XML name. */
export function moodleText(text: string, format: string | undefined): RichText {
  if (format === 'plain' || format === 'plain_text') return fromPlain(decodeHTMLStrict(text));
  // A lone tag would show nothing: it is an option in a question about HTML.
  if (format === 'html' && !/^<\/?\w+>$/.test(text.trim())) return fromHtml(text);
  return fromTyped(format === 'markdown' ? markdownToHtml(text) : text);
}
