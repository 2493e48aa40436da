import type { VNode } from 'preact';
import type { BattleFragment } from '../../../net/generated/operations.ts';
import { useLanguage, useShell, useText } from '../../../shell/shell.ts';
import { MAP_TEXT } from '../../../text/map.ts';
import { MARKED_BATTLE_TEXT } from '../../../text/marked-battle.ts';
import { TRAITS_TEXT } from '../../../text/traits.ts';
import { artUrl, lookOf, mageOf } from '../../../ui/art.ts';
import { Icon, Portrait } from '../../../ui/icon.tsx';
import { storeysOf } from './storeys.ts';

type Numbered = BattleFragment['lineup'][number] & { number: number };

function Stop({
  monster,
  battle: { monster: fought, kind },
}: {
  monster: Numbered;
  battle: BattleFragment;
}): VNode {
  const { behind } = useText(MARKED_BATTLE_TEXT);
  const { player } = useShell();
  const language = useLanguage();
  const text = useText(MAP_TEXT);
  const isCurrent = monster.number === fought.number;
  const isBeaten = isCurrent ? fought.health === 0 : monster.number < fought.number;
  const state = isBeaten ? 'BEATEN' : isCurrent ? 'CURRENT' : 'WAITING';
  return (
    <li class={`stop ${state.toLowerCase()}`} value={monster.number} aria-current={isCurrent && 'step'}>
      <span class="likeness">
        <Portrait of={lookOf(monster.look)} />
        {monster.trick && <Icon name="crown" />}
        {state === 'BEATEN' && (
          <span class="seal">
            <Icon name="tick" />
          </span>
        )}
        {isCurrent && (
          <img class="climber" src={artUrl(`figure-${mageOf(player.value?.avatar)}.webp`)} alt="" />
        )}
      </span>
      <b>{monster.names[language]}</b>
      <span class="unseen">
        {monster.trick && `, ${text.boss}`}, {isBeaten && kind === 'MARKED' ? behind : text.states[state]}
      </span>
    </li>
  );
}

/** In the order of the climb, which CSS stacks from the ground up. */
export function Tower({ battle }: { battle: BattleFragment }): VNode {
  const { zones } = useText(TRAITS_TEXT);
  const below = (battle.lap - 1) * battle.monsterCount;
  const lineup = battle.lineup.map((monster, place) => ({ ...monster, number: below + place + 1 }));
  return (
    <ol class="storeys">
      {storeysOf(lineup).map(({ zone, monsters }, index) => (
        <li
          key={index}
          class="storey"
          style={{
            '--view': `url("${artUrl(`map-${zone.toLowerCase()}.webp`)}")`,
            '--height': Math.min(index, 2),
          }}
        >
          <h3 class="plaque">{zones[zone]}</h3>
          <ol start={monsters[0]?.number}>
            {monsters.map((monster) => (
              <Stop key={monster.number} monster={monster} battle={battle} />
            ))}
          </ol>
        </li>
      ))}
    </ol>
  );
}
