import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FULL_CHARGE } from '../../../../rules/live/raid/fight.ts';
import type { RaidFragment, RaidPower } from '../../../net/generated/live.ts';
import { viewOf } from '../../../questions/kinds.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { PUPIL_TEXT } from '../../../text/live/pupil.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { Button } from '../../../ui/button.tsx';
import { useKeys } from '../../../ui/use-keys.ts';
import type { PupilProps } from './pupil-props.ts';

const ICONS = { DOUBLE_STRIKE: 'sword', MEND: 'shield' } as const;

/** A shield that is down stays down, and a fallen boss strikes no more. */
const powersIn = ({ shield, bossHealth }: RaidFragment): RaidPower[] =>
  shield > 0 && bossHealth > 0 ? ['DOUBLE_STRIKE', 'MEND'] : ['DOUBLE_STRIKE'];

function Choice({ raid, caster }: PupilProps): VNode {
  const { announce } = useShell();
  const text = { ...useText(RAID_TEXT), ...useText(PUPIL_TEXT) };
  const { round, question } = raid;
  const [powers, chosen] = [powersIn(raid), caster.powerIn(round)];
  useLayoutEffect(() => announce(text.charged), [round]);
  useKeys(({ key }) => {
    if (key.toUpperCase() !== 'P' || !question || viewOf(question).isTyped?.(question)) return;
    caster.choosePower(round, powers[chosen ? powers.indexOf(chosen) + 1 : 0] ?? null);
  });
  return (
    <div class="power-choice" role="group" aria-label={text.charged}>
      {powers.map((power) => (
        <Button
          key={power}
          icon={power === chosen ? 'tick' : ICONS[power]}
          aria-pressed={power === chosen}
          onClick={() => caster.choosePower(round, power === chosen ? null : power)}
        >
          {text.powers[power]}
        </Button>
      ))}
      <p class="outlined" role="status">
        {chosen ? text.powerEffects[chosen] : text.choosePower}
      </p>
    </div>
  );
}

function useWhatNext({ room, raid: { reveal, round, roundCount } }: PupilProps): string {
  const text = { ...useText(RAID_TEXT), ...useText(PUPIL_TEXT) };
  if (room.isPaused) return reveal ? text.paused : '';
  if (!reveal) return text.gathering;
  return round < roundCount ? text.nextSoon : text.lastOne;
}

export function Power(props: PupilProps & { isAnswering: boolean }): VNode {
  const text = useText(PUPIL_TEXT);
  const whatNext = useWhatNext(props);
  const { myCharge } = props.raid;
  const isCharged = myCharge >= FULL_CHARGE;
  return (
    <div class="own-power">
      <p
        class={`charge ${isCharged ? 'full' : ''}`}
        role="img"
        aria-label={text.charge(myCharge, FULL_CHARGE)}
      >
        {Array.from({ length: FULL_CHARGE }, (_, place) => (
          <span key={place} class={place < myCharge ? 'pip lit' : 'pip'} />
        ))}
        <b class="outlined">{isCharged ? text.charged : text.power}</b>
      </p>
      {isCharged && props.isAnswering && <Choice {...props} />}
      {!props.isAnswering && <p class="what-next outlined">{whatNext}</p>}
    </div>
  );
}
