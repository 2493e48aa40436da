import { escapeText } from '../../../rules/questions/formatting.ts';
import type { Embed } from '../shared/moodle/writing/html.ts';

/** What depends on a question's kind. */
export interface XmlBody {
  type: string;
  /** HTML, if it is not just the question's text. */
  stem?: string;
  lines: string[];
}

export function textElement(text: string): string {
  const readsBetterRaw = /[<>&]/.test(text) && !/]]>|<\/?question/.test(text);
  return `<text>${readsBetterRaw ? `<![CDATA[${text}]]>` : escapeText(text)}</text>`;
}

/** A field's HTML, followed by the files that it shows. */
export function withFiles(html: (embed: Embed) => string): string {
  const files: string[] = [];
  const text = html(({ name, bytes }) => {
    files.push(`<file name="${name}" path="/" encoding="base64">${bytes.toString('base64')}</file>`);
    return `@@PLUGINFILE@@/${name}`;
  });
  return textElement(text) + files.join('');
}

export const questionElement = (type: string, lines: string[]): string =>
  `  <question type="${type}">\n${lines.map((line) => `    ${line}\n`).join('')}  </question>\n`;
