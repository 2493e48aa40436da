import type { VNode } from 'preact';
import { type RoomMage, outfitOf } from '../stage/crowd/outfit.ts';
import { Portrait } from './icon.tsx';

/** A player of a room, in the colours that they wear on the stage. */
export function MagePortrait({ of }: { of: RoomMage }): VNode {
  return <Portrait of={outfitOf(of).mage} />;
}
