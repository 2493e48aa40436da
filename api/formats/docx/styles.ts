import { childOf, childrenOf, valueOf, type XmlNode } from './xml.ts';

const MAX_ANCESTORS = 12;

/** A document's named styles. */
export class Styles {
  private readonly byId: Map<string | undefined, XmlNode>;

  constructor(root: XmlNode | undefined) {
    this.byId = new Map(childrenOf(root, 'style').map((style) => [style.attributes.styleId ?? '', style]));
  }

  /** A style and those that it is based on, the nearest first. */
  lineage(id: string | undefined): XmlNode[] {
    const lineage: XmlNode[] = [];
    let style = this.byId.get(id);
    while (style && lineage.push(style) < MAX_ANCESTORS) style = this.byId.get(valueOf(style, 'basedOn'));
    return lineage;
  }

  /** Word keeps these names in English, whatever language it shows them in. */
  isNamed(id: string | undefined, name: RegExp): boolean {
    const lineage = this.lineage(id);
    return lineage.length === 0
      ? name.test(id ?? '')
      : lineage.some((style) => name.test(valueOf(style, 'name') ?? ''));
  }

  /** The properties that a style gives to paragraphs or to runs, the nearest first. */
  properties(id: string | undefined, kind: 'pPr' | 'rPr'): XmlNode[] {
    return this.lineage(id).flatMap((style) => childOf(style, kind) ?? []);
  }
}

/** The first that any of the sets of properties has. */
export const propertyIn = (sets: (XmlNode | undefined)[], ...path: string[]): XmlNode | undefined =>
  sets.map((set) => childOf(set, ...path)).find(Boolean);
