// The texts of one question, each with its own files.
import { withFiles } from '../shared/moodle/entries.ts';
import { moodleText } from '../shared/moodle/text.ts';
import { inOneLanguage } from '../shared/multilang.ts';
import { dataOf, percentDecoded } from '../shared/data-uri.ts';
import type { RichText } from '../shared/rich-text.ts';
import { childrenOf, textOf, type XmlElement } from './xml-questions.ts';

export class Fields {
  readonly question: XmlElement;
  readonly stem: XmlElement | undefined;
  readonly language: string | null;
  private readonly decoded = new Map<XmlElement, Buffer>();

  /** `language` picks one wording where there are several. */
  constructor(question: XmlElement, language: string | null) {
    this.question = question;
    this.stem = childrenOf(question, 'questiontext')[0];
    this.language = language;
  }

  all(name: string): XmlElement[] {
    return childrenOf(this.question, name);
  }

  written(element: XmlElement | undefined): string {
    return inOneLanguage(textOf(element), this.language);
  }

  /** An element's text, or another in its format and with its files. */
  rich(element: XmlElement | undefined, text = this.written(element)): RichText {
    return this.withFiles(moodleText(text, element?.attribs.format), element);
  }

  withFiles(text: RichText, element: XmlElement | undefined): RichText {
    return withFiles(text, (source) => this.file(source, element));
  }

  /** Only a file that a text names is decoded. Two answers may each have their own under one name. */
  private file(source: string, element: XmlElement | undefined): Buffer | undefined {
    const [, address] = /^@@PLUGINFILE@@([^?#]*)/.exec(source) ?? [];
    if (!address) return dataOf(source);
    const path = percentDecoded(address).normalize();
    const among = (files: XmlElement[]): XmlElement | undefined =>
      files.find(({ attribs }) => path === `${attribs.path}${attribs.name}`.normalize()) ??
      files.find(({ attribs }) => path.endsWith(`/${attribs.name}`.normalize()));
    const file =
      among(childrenOf(element, 'file')) ?? among([...childrenOf(this.stem, 'file'), ...this.all('file')]);
    if (file && !this.decoded.has(file)) this.decoded.set(file, Buffer.from(textOf(file), 'base64'));
    return file && this.decoded.get(file);
  }
}
