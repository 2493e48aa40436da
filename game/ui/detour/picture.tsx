import type { VNode } from 'preact';
import type { DetourKind } from '../../net/generated/operations.ts';
import { artUrl } from '../art.ts';
import './detour.css';

export function DetourPicture({ of }: { of: DetourKind | 'CHEST-OPEN' }): VNode {
  return <img class="detour-picture" src={artUrl(`${of.toLowerCase()}.webp`)} alt="" draggable={false} />;
}
