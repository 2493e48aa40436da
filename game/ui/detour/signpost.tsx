import type { VNode } from 'preact';
import type { DetourFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { DETOUR_TEXT } from '../../text/detours.ts';
import { DetourPicture } from './picture.tsx';
import { Prizes } from './prizes.tsx';

/** Where in the Tower the player is, and what there is to win. */
export function Signpost({ detour }: { detour: DetourFragment }): VNode {
  const text = useText(DETOUR_TEXT);
  return (
    <div class="detour-signpost plaque" role="group" aria-label={text.rewards}>
      <DetourPicture of={detour.kind} />
      <div>
        {detour.kind === 'SHRINE' && <strong>{text.names.SHRINE}</strong>}
        <small>{text.inTower(detour.monsterNumber)}</small>
        <Prizes scale={detour} />
      </div>
    </div>
  );
}
