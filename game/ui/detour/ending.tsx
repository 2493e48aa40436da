import type { ComponentChildren, VNode } from 'preact';
import type { DetourFragment } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { DETOUR_TEXT } from '../../text/detours.ts';
import { artUrl, flaskOf } from '../art.ts';
import { Button } from '../button.tsx';
import { Icon } from '../icon.tsx';
import { useFocus } from '../use-focus.ts';
import { useKeys } from '../use-keys.ts';
import { DetourPicture } from './picture.tsx';

type Reward = NonNullable<DetourFragment['reward']>;

const isWon = (reward: Reward | null): reward is Reward =>
  reward !== null && reward.potions.length + reward.mana + reward.spilledMana > 0;

function Winnings({ detour: { kind, reward, mana, maxMana } }: { detour: DetourFragment }): VNode {
  const text = useText(DETOUR_TEXT);
  const { potions } = useText(BATTLE_TEXT);
  if (!isWon(reward)) return <p>{reward ? text.nothingLost : text.leftBehind}</p>;
  if (kind === 'SHRINE')
    return (
      <>
        <p class="prize raised">
          <Icon name="drop" /> <b>+{text.mana(reward.mana)}</b>
        </p>
        <p>
          {text.manaNow(mana, maxMana)} {reward.spilledMana > 0 && mana === maxMana && text.noRoom}
        </p>
      </>
    );
  return (
    <>
      {reward.potions.map((stack) => (
        <p class="prize raised" key={stack.kind}>
          <img src={artUrl(`${flaskOf(stack.kind)}.webp`)} alt="" /> <b>{stack.count} ×</b>{' '}
          {potions[stack.kind]} (+
          {stack.strength})
        </p>
      ))}
    </>
  );
}

/** What a chest or a shrine gave, and the way back. */
export function DetourEnding({
  detour,
  children,
}: {
  detour: DetourFragment;
  children?: ComponentChildren;
}): VNode {
  const { router } = useShell();
  const text = useText(DETOUR_TEXT);
  const { kind, reward, battleId } = detour;
  const [success, failure] = kind === 'CHEST' ? [text.opened, text.staysShut] : [text.answered, text.silent];
  const goBack = (): void => router.replace('/battle', { id: battleId });
  useKeys(({ key, target }) => {
    if (key === 'Enter' && !(target instanceof HTMLButtonElement)) goBack();
  });
  return (
    <div class="detour-ending">
      <DetourPicture of={kind === 'CHEST' && isWon(reward) ? 'CHEST-OPEN' : kind} />
      <h2 tabIndex={-1} ref={useFocus<HTMLHeadingElement>()} aria-describedby="detour-winnings">
        {isWon(reward) ? success : failure}
      </h2>
      <div id="detour-winnings">
        <Winnings detour={detour} />
        {children}
      </div>
      <Button primary icon="sword" onClick={goBack}>
        {text.backToBattle}
      </Button>
    </div>
  );
}
