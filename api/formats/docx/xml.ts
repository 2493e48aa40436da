import type { Archive, Attributes } from '../shared/archive.ts';
import { BadEntry } from '../shared/reasons.ts';
import { documentTooLong, tooManyCharacters } from './reasons.ts';

/** Its name has no namespace prefix. */
export interface XmlNode {
  name: string;
  attributes: Attributes;
  children: XmlNode[];
  text: string;
}

/** A question with four options takes about 100 as Word writes it. */
export const MAX_ELEMENTS = 300_000;
const MAX_CHARACTERS = 2_000_000;
/** Settings are looked through for every run that has them, and no real ones come near these sizes. */
const SETTINGS = /Pr$|^(style|lvl)$/;
const MAX_SETTINGS = 100;
const MAX_ATTRIBUTE_LENGTH = 1_000;

export const element = (name: string, attributes: Attributes = {}, children: XmlNode[] = []): XmlNode => ({
  name,
  attributes,
  children,
  text: '',
});

/** The root element of a part, if there is such a part. */
export async function treeOf(archive: Archive, path: string | undefined): Promise<XmlNode | undefined> {
  const open = [element('')];
  let count = 0;
  let characters = 0;
  await archive.visit(path, {
    open(name, attributes) {
      if (++count > MAX_ELEMENTS) throw new BadEntry(documentTooLong(MAX_ELEMENTS));
      for (const key in attributes) attributes[key] = attributes[key]?.slice(0, MAX_ATTRIBUTE_LENGTH);
      const node = element(name, attributes);
      const parent = open.at(-1);
      if (parent && (parent.children.length < MAX_SETTINGS || !SETTINGS.test(parent.name)))
        parent.children.push(node);
      open.push(node);
    },
    close(_, text) {
      const node = open.pop();
      // Only these hold words. Others may hold a whole drawing, encoded.
      if (node?.name !== 't' && node?.name !== 'instrText') return;
      node.text = text;
      if ((characters += text.length) > MAX_CHARACTERS) throw new BadEntry(tooManyCharacters(MAX_CHARACTERS));
    },
  });
  return open[0]?.children[0];
}

export const childrenOf = (parent: XmlNode | undefined, name: string): XmlNode[] =>
  parent?.children.filter((one) => one.name === name) ?? [];

export const childOf = (parent: XmlNode | undefined, ...path: string[]): XmlNode | undefined =>
  path.reduce((node, name) => node?.children.find((one) => one.name === name), parent);

export const valueOf = (parent: XmlNode | undefined, ...path: string[]): string | undefined =>
  childOf(parent, ...path)?.attributes.val;

/** A switch is on by being there, unless it says otherwise. */
export const isOn = (node: XmlNode | undefined): boolean =>
  !!node && !/^(0|false|off|none)$/.test(node.attributes.val ?? '');

/** Those at any depth, without looking inside them. */
export const descendantsOf = (parent: XmlNode, ...names: string[]): XmlNode[] =>
  parent.children.flatMap((one) => (names.includes(one.name) ? one : descendantsOf(one, ...names)));
