import type { Pose } from '../../../game/stage/baked-format.ts';
import { INK } from './color.ts';
import { withoutDefinitions } from './definitions.ts';
import { each, stack } from './svg.ts';

/** Matches the tag that opens a joint, capturing its name and pivot. */
export const JOINT_TAG = /<g data-joint="([\w-]+)" data-pivot="(\S+) (\S+)">/;

/** The tags of a drawing in order, leaving out its definitions. */
export const tagsOf = (drawing: string): string[] => withoutDefinitions(drawing).match(/<[^>]*>/g) ?? [];

/** A group that a pose can turn about its pivot. */
export const joint = (name: string, pivotX: number, pivotY: number, ...drawings: string[]): string =>
  `<g data-joint="${name}" data-pivot="${pivotX} ${pivotY}">${stack(...drawings)}</g>`;

// Keeps the outlined silhouettes and their transforms. Nested joints move, so they bring their own contour.
function silhouettesOf(drawing: string) {
  const openGroupIsJoint: boolean[] = [];
  return each(tagsOf(drawing), (tag) => {
    if (tag === '</g>') {
      openGroupIsJoint.pop();
      return tag;
    }
    if (tag.startsWith('<g ')) {
      openGroupIsJoint.push(JOINT_TAG.test(tag));
      return `<g ${/transform="[^"]*"/.exec(tag)?.[0] ?? ''}>`;
    }
    const counts = tag.includes('class="outline"') && !openGroupIsJoint.includes(true);
    return counts ? `<use ${/href="[^"]*"/.exec(tag)?.[0] ?? ''}/>` : '';
  });
}

/** A joint under a heavy contour. */
export function part(name: string, pivotX: number, pivotY: number, ...drawings: string[]): string {
  const drawing = stack(...drawings);
  const contour = `<g transform="translate(-.5 .7)" fill="${INK}" stroke="${INK}" stroke-width="5.6">`;
  return joint(name, pivotX, pivotY, contour, silhouettesOf(drawing), '</g>', drawing);
}

/** A still of a jointed drawing in a pose. */
export const posed = (drawing: string, { turn, shift = {} }: Pose): string =>
  drawing.replace(new RegExp(JOINT_TAG, 'g'), (_, name: string, x: string, y: string) => {
    const [right, down] = shift[name] ?? [0, 0];
    return `<g transform="translate(${right} ${down}) rotate(${turn[name] ?? 0} ${x} ${y})">`;
  });
