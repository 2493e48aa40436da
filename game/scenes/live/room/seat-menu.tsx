import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { spacedJoinCode } from '../../../../rules/classes/join-code.ts';
import type { RoomFragment } from '../../../net/generated/live.ts';
import { joinPath } from '../../../shell/addresses.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { JOIN_TEXT } from '../../../text/join.ts';
import { SEAT_TEXT } from '../../../text/live/seat.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { remembered } from '../../../storage.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FullScreenButton, LanguageSwitch } from '../../../ui/window-controls.tsx';
import type { RoomContext } from '../room-context.ts';

/** Off unless a player asks, since a whole class plays in one room. */
const roomSound = remembered('sound.room', ['OFF', 'ON'], 'OFF');

export function keepQuiet({ shell: { sound }, onShutdown }: RoomContext): void {
  onShutdown(roomSound.subscribe((choice) => (sound.isHushed.value = choice === 'OFF')));
  onShutdown(() => (sound.isHushed.value = false));
}

/** For the next pupil at a computer that was left in the room. */
export function NotMe({ code }: Pick<RoomFragment, 'code'>): VNode | null {
  const { player, problem, router, seat } = useShell();
  const { notMe } = useText(JOIN_TEXT);
  function leave(): void {
    seat.signOut().then(
      () => player.peek() ?? router.replace(joinPath(code)),
      (error: unknown) => (problem.value = error),
    );
  }
  return (
    player.value && (
      <button type="button" class="link" onClick={leave}>
        {notMe(player.value.name)}
      </button>
    )
  );
}

/** A player's own settings, and the way out. It closes at each step of the game, so that it hides no question. */
export function SeatMenu({ room }: { room: RoomFragment }): VNode {
  const { router, sound } = useShell();
  const text = { ...useText(COMMON_TEXT), ...useText(SEAT_TEXT) };
  const { settings } = useText(MENU_TEXT);
  const [openedAt, openAt] = useState<number | null>(null);
  function setSound(isOn: boolean): void {
    roomSound.value = isOn ? 'ON' : 'OFF';
    if (isOn) sound.switch.value = 'ON';
  }
  return (
    <div class="seat-menu">
      <IconButton icon="menu" label={text.options} aria-haspopup="dialog" onClick={() => openAt(room.step)} />
      {openedAt === room.step && (
        <Dialog title={text.options} onDismiss={() => openAt(null)}>
          {room.phase !== 'ENDED' && <p>{text.seatIsKept(spacedJoinCode(room.code))}</p>}
          <div class="button-row">
            <Checkbox checked={roomSound.value === 'ON' && sound.switch.value === 'ON'} onToggle={setSound}>
              {text.sounds}
            </Checkbox>
            <LanguageSwitch />
            <FullScreenButton />
          </div>
          <div class="button-row">
            <Button icon="undo" onClick={() => router.go('/')}>
              {text.menu}
            </Button>
            <Button icon="gear" onClick={() => router.go('/settings')}>
              {settings}
            </Button>
            <Button icon="cross" onClick={() => openAt(null)}>
              {text.close}
            </Button>
          </div>
          {room.phase !== 'ENDED' && <NotMe code={room.code} />}
        </Dialog>
      )}
    </div>
  );
}
