import type { VNode } from 'preact';
import type { RoomFragment } from '../../../net/generated/live.ts';
import { roomPath } from '../../../shell/addresses.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../../text/account.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { SEAT_TEXT } from '../../../text/live/seat.ts';
import { Button } from '../../../ui/button.tsx';

export const useCanRegister = (): boolean => {
  const { player, policy } = useShell();
  return player.value?.isGuest === true && policy.value.registrationOpen;
};

export function WaysOut({ room }: { room: RoomFragment }): VNode {
  const { router } = useShell();
  const text = { ...useText(COMMON_TEXT), ...useText(ACCOUNT_TEXT), ...useText(SEAT_TEXT) };
  const canRegister = useCanRegister();
  return (
    <div class="ways-out">
      <p class="outlined">{text.stayForMore}</p>
      {canRegister && (
        <Button icon="person" onClick={() => router.go('/register', { then: roomPath(room) })}>
          {text.register}
        </Button>
      )}
      <Button icon="undo" onClick={() => router.go('/')}>
        {text.menu}
      </Button>
    </div>
  );
}
