import type { VNode } from 'preact';
import type { BoardFragment, DetourFragment } from '../../net/generated/operations.ts';
import { DetourEnding } from '../../ui/detour/ending.tsx';
import { MissedSecret } from './result.tsx';

export function ChestEnding({ game, detour }: { game: BoardFragment; detour: DetourFragment }): VNode {
  return (
    <section class="ending scroll hanging">
      <DetourEnding detour={detour}>
        <MissedSecret game={game} />
      </DetourEnding>
    </section>
  );
}
