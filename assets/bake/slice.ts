import type { RigNode } from '../../game/stage/baked-format.ts';
import { JOINT_TAG, type Point, definitionsIn, each, polar, round, tagsOf } from '../art/kit/index.ts';

const PLACEMENT = /translate\((\S+) (\S+)\) rotate\((\S+)\) scale\((\S+) (\S+)\)/;

/** Carries a point out through the groups that place() opened around it. */
function toCharacterSpace(point: Point, openGroups: readonly string[]): [number, number] {
  const [x, y] = openGroups.reduceRight(([innerX, innerY], tag): Point => {
    const [right = 0, down = 0, degrees = 0, scaleX = 1, scaleY = 1] =
      PLACEMENT.exec(tag)?.slice(1).map(Number) ?? [];
    return polar(...polar(right, down, innerX * scaleX, degrees), innerY * scaleY, degrees + 90);
  }, point);
  return [round(x), round(y)];
}

/** The definitions that some markup refers to, directly or through other definitions. */
function definitionsFor(markup: string, definitions: ReadonlyMap<string, string>): string {
  const references = (text = '') => [...text.matchAll(/(?:href="|url\()#(\w+)/g)].map(([, id = '']) => id);
  const ids = new Set(references(markup));
  for (const id of ids) for (const inner of references(definitions.get(id))) ids.add(inner);
  return each([...ids], (id) => `<defs>${definitions.get(id) ?? ''}</defs>`);
}

/**
 * Cuts a drawing at its joints. Whatever lies between two joint boundaries is one layer, a drawing of its own,
 * which stands in the tree as the name that `nameLayer` gives it.
 */
export function sliceAtJoints(drawing: string, nameLayer: (layer: string) => string): RigNode[] {
  const definitions = definitionsIn(drawing);
  const root: RigNode[] = [];
  const openJoints: RigNode[][] = [];
  const openGroups: string[] = [];
  const siblings = () => openJoints.at(-1) ?? root;
  let layer = '';

  function endLayer() {
    const markup = layer + '</g>'.repeat(openGroups.length);
    if (/<(path|use) /.test(markup)) siblings().push(nameLayer(definitionsFor(markup, definitions) + markup));
  }

  for (const tag of tagsOf(drawing)) {
    const [, name, x, y] = JOINT_TAG.exec(tag) ?? [];
    if (name) {
      endLayer();
      const children: RigNode[] = [];
      siblings().push({ joint: name, pivot: toCharacterSpace([Number(x), Number(y)], openGroups), children });
      openJoints.push(children);
      openGroups.push(tag);
      layer = openGroups.join('');
    } else if (tag === '</g>' && JOINT_TAG.test(openGroups.at(-1) ?? '')) {
      endLayer();
      openJoints.pop();
      openGroups.pop();
      layer = openGroups.join('');
    } else {
      layer += tag;
      if (tag === '</g>') openGroups.pop();
      else if (tag.startsWith('<g ')) openGroups.push(tag);
    }
  }
  endLayer();
  return root;
}
