import type { Acting } from '../../game/stage/baked-format.ts';
import { posed } from './kit/index.ts';

/** All that the bake needs to make a rig and a portrait. Characters face right, feet on the origin. */
export interface Character<PoseName extends string = string, Stance extends string = string> extends Acting<
  PoseName | 'idle',
  Stance
> {
  draw(stance: Stance): string;
  /** The square around the face, and the colour that glows behind it. */
  portrait: { x: number; y: number; side: number; color: string };
}

/** A character held in one pose. */
export function still<PoseName extends string>(
  character: Character<PoseName>,
  name: PoseName | 'idle',
): string {
  const pose = character.poses[name];
  return posed(character.draw(pose.stance), pose);
}
