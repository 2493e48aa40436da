import { decodeHTMLStrict } from 'entities';
import { escapeText } from '../../../../rules/questions/formatting.ts';
import { fromHtml, fromPlain, fromTyped, type RichText } from '../rich-text.ts';

export const MATHS = /\\\((?:(?!\\\().){1,1000}?\\\)|\$\$.{1,1000}?\$\$/gs;
const CODE_OR_MATHS = new RegExp(`(\`\`\`[^\`]+\`\`\`|\`[^\`]+\`|${MATHS.source})`, 's');

/** Only what the game can show: code, emphasis and images. */
function markdownToHtml(markdown: string): string {
  const convert = (part: string, index: number): string => {
    if (index % 2 === 0)
      return part
        .replace(/!\[([^[\]"]*)\]\(([^\s()"]+)[^()]{0,200}\)/g, '<img src="$2" alt="$1">')
        .replace(/\*\*([^\s*][^*]*)\*\*/g, '<strong>$1</strong>')
        .replace(/(?<![\w*])([*_])([^\s*_][^*_]*)(?<!\s)\1(?![\w*])/g, '<em>$2</em>');
    return part.startsWith('`')
      ? `<code>${escapeText(part.replace(/^```\w*\n|`/g, '').trimEnd())}</code>`
      : part;
  };
  return markdown.split(CODE_OR_MATHS).map(convert).join('');
}

/** A text in one of Moodle's formats, under its GIFT or its XML name. */
export function moodleText(text: string, format: string | undefined): RichText {
  if (format === 'plain' || format === 'plain_text') return fromPlain(decodeHTMLStrict(text));
  // A lone tag would show nothing: it is an option in a question about HTML.
  if (format === 'html' && !/^<\/?\w+>$/.test(text.trim())) return fromHtml(text);
  return fromTyped(format === 'markdown' ? markdownToHtml(text) : text);
}
