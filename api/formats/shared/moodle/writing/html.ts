// A question's texts as the HTML that Moodle shows.
import { escapeAttribute } from 'entities';
import {
  escapeText,
  parseFormatted,
  plainText,
  type TextNode,
} from '../../../../../rules/questions/formatting.ts';
import { splitMaths, withStandardMaths } from '../../../../../rules/questions/maths.ts';
import { SOUND_TYPES } from '../../../../../rules/questions/sound.ts';
import type { BankQuestion, Media } from '../../reading.ts';
import type { Warn } from '../../reasons.ts';
import { guardEntities, imageType } from '../../writing.ts';
import { transcriptTag } from '../own-marks.ts';
import { FORMATTING_LOST } from './losses.ts';

export interface MediaFile extends Media {
  name: string;
  mimeType: string;
}

/** Puts a file in the export, and gives its address. */
export type Embed = (file: MediaFile) => string;

/** White space that HTML would merge or drop. */
const FRAGILE_SPACE = /[\t\u00a0]| [ \n]|\n |\n\n\n/;

const nodesOf = (text: string, formatted: boolean): TextNode[] => (formatted ? parseFormatted(text) : [text]);

const linesHtml = (plain: string): string => escapeText(plain).replaceAll('\n', '<br>');

/** An empty element parts the signs that Moodle would take for the start of maths, where the game does not. */
const wordsHtml = (words: string): string =>
  linesHtml(words).replace(/\$(?=\$)|\\(?=\[)/g, '$&<span></span>');

function nodeHtml(node: TextNode, isCode: boolean): string {
  if (typeof node !== 'string') {
    const inner = node.children.map((child) => nodeHtml(child, isCode || node.tag === 'code'));
    return `<${node.tag}>${inner.join('')}</${node.tag}>`;
  }
  if (isCode) return linesHtml(node);
  return splitMaths(node)
    .map((part) => (typeof part === 'string' ? wordsHtml(part) : linesHtml(part.source)))
    .join('');
}

export function htmlOf(text: string, formatted: boolean): string {
  const html = nodesOf(withStandardMaths(text, formatted), formatted)
    .map((node) => nodeHtml(node, false))
    .join('');
  const isFragile = FRAGILE_SPACE.test(plainText(text, formatted));
  return isFragile ? `<span style="white-space: pre-wrap">${html}</span>` : html;
}

export const hasMaths = (text: string, formatted: boolean): boolean =>
  splitMaths(plainText(text, formatted)).some((part) => typeof part !== 'string');

export const hasTags = (text: string, formatted: boolean): boolean =>
  nodesOf(text, formatted).some((node) => typeof node !== 'string');

export const hasFragileSpace = (text: string, formatted: boolean): boolean =>
  FRAGILE_SPACE.test(plainText(text, formatted));

/** Whether it is one line of words, which a menu shows just as it is. */
export const fitsMenu = (text: string, formatted: boolean): boolean =>
  !hasTags(text, formatted) &&
  !hasMaths(text, formatted) &&
  !hasFragileSpace(text, formatted) &&
  !plainText(text, formatted).includes('\n');

/** Moodle strips tags from the items of a menu, and leaves entities for the browser. */
export const menuItem = (text: string, formatted: boolean): string =>
  guardEntities(plainText(text, formatted).replace(/\s+/g, ' ')).replaceAll('<', '&lt;');

function imageTag(image: Media, alt: string, embed: Embed): string {
  const { extension, mimeType } = imageType(image);
  const source = embed({ bytes: image.bytes, name: `image.${extension}`, mimeType });
  return `<img src="${source}" alt="${escapeAttribute(alt)}">`;
}

/** What follows a question's text: its picture and its sound. */
export function mediaHtml({ image, sound }: BankQuestion, embed: Embed): string {
  const tags = image ? [imageTag(image, image.alt, embed)] : [];
  if (sound) {
    const { bytes, mimeType = SOUND_TYPES.mp3 } = sound;
    const [extension] = Object.entries(SOUND_TYPES).find(([, type]) => type === mimeType) ?? ['mp3'];
    const source = embed({ bytes, mimeType, name: `sound.${extension}` });
    // The class keeps Moodle's own player off it, which cannot play from a data: address.
    tags.push(`<audio controls class="nomediaplugin" src="${source}"></audio>`);
  }
  return tags.map((tag) => `<p>${tag}</p>`).join('');
}

export function optionHtml(question: BankQuestion, option: string, embed: Embed, warn: Warn): string {
  const { options, optionImages, showsCaptions, formatted } = question;
  const image = optionImages?.[options.indexOf(option)];
  if (!image) return htmlOf(option, formatted);
  if (showsCaptions) return `${imageTag(image, '', embed)}<br>${htmlOf(option, formatted)}`;
  if (hasTags(option, formatted)) warn(FORMATTING_LOST);
  return imageTag(image, plainText(option, formatted), embed);
}

export const feedbackHtml = ({ explanation, formatted, sound }: BankQuestion): string =>
  htmlOf(explanation ?? '', formatted) + (sound ? transcriptTag(linesHtml(sound.transcript)) : '');
