import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomGame } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { JOIN_TEXT } from '../../../text/join.ts';
import { Button } from '../../../ui/button.tsx';
import { HostRace } from './race/host-race.tsx';
import { HostRaid } from './raid/host-raid.tsx';
import { type HostFormProps, type HostSeed, useHostClasses } from './room-draft.ts';

const FORMS = { RAID: HostRaid, RACE: HostRace } satisfies Record<
  RoomGame,
  (props: HostFormProps) => unknown
>;
const ICONS = { RAID: 'sword', RACE: 'flag' } as const;

/** It offers both games, unless the seed has questions or phrases. */
export function HostDialog({ seed, onClose }: { seed: HostSeed; onClose: () => void }): VNode | null {
  const { games } = useText(JOIN_TEXT);
  const [game, setGame] = useState<RoomGame>(seed.race ? 'RACE' : 'RAID');
  const classes = useHostClasses(seed);
  const gameChoice = !(seed.race ?? seed.subjectIds ?? seed.questionIds) && (
    <div class="host-games">
      {(Object.keys(FORMS) as RoomGame[]).map((one) => (
        <Button key={one} icon={ICONS[one]} aria-pressed={one === game} onClick={() => setGame(one)}>
          {games[one]}
        </Button>
      ))}
    </div>
  );
  const Form = FORMS[game];
  return classes ? <Form {...{ seed, classes, gameChoice, onClose }} /> : null;
}
