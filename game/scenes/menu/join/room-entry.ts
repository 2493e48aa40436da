import { type Signal, signal } from '@preact/signals';
import { cleanName, nameFault } from '../../../../rules/accounts/name.ts';
import { ApiError } from '../../../net/client.ts';
import {
  type Avatar,
  type DoorFragment,
  EnterRoomDocument,
  type ErrorReason,
} from '../../../net/generated/operations.ts';
import { signIn } from '../../../net/sign-in.ts';
import { roomPath } from '../../../shell/addresses.ts';
import type { Shell } from '../../../shell/shell.ts';
import { AccountForm } from '../../../ui/account-form.ts';

/** As whoever is signed in already, with a name alone, or by signing in. */
export type Way = 'AS_SELF' | 'BY_NAME' | 'BY_PASSWORD';

/** Why a room takes no newcomer. */
export const barOf = ({ isLocked, isFull }: DoorFragment): ErrorReason | null =>
  isLocked ? 'ROOM_LOCKED' : isFull ? 'ROOM_FULL' : null;

/** Joining a live game. */
export class RoomEntry {
  readonly account: Signal<AccountForm>;
  readonly hasAccount = signal(false);
  /** Null leaves it to the room. */
  readonly avatar: Signal<Avatar | null>;
  readonly nameFault = signal<ErrorReason | null>(null);
  /** Fixed on arrival, so that the field does not vanish while a name like the last guest's is typed. */
  readonly #wasClaimed: boolean;

  constructor(private readonly shell: Shell) {
    const { seat } = shell;
    this.account = signal(new AccountForm(''));
    this.avatar = signal(seat.present.peek()?.avatar ?? null);
    this.#wasClaimed = seat.isClaimed.peek();
  }

  wayThrough({ roomId, allowsGuests }: DoorFragment): Way {
    const player = this.shell.player.value;
    if (player && (!player.isGuest || (roomId && !this.#wasClaimed))) return 'AS_SELF';
    return allowsGuests && !this.hasAccount.value ? 'BY_NAME' : 'BY_PASSWORD';
  }

  typeName(name: string): void {
    this.shell.seat.typeName(name);
    this.nameFault.value = null;
  }

  /** The next pupil at this computer must find nothing of the last one's. */
  forgetPerson(): void {
    this.account.value = new AccountForm('');
    this.hasAccount.value = false;
    this.avatar.value = null;
  }

  async join(door: DoorFragment): Promise<void> {
    const { client, router, seat } = this.shell;
    const from = router.path.value;
    const way = this.wayThrough(door);
    if (way === 'BY_NAME' && !(await this.#enterAsGuest(door))) return;
    if (way === 'BY_PASSWORD' && !(await this.#signIn())) return;
    // An emptied name field on the Menu would hide this guest's own things from them.
    if (seat.player.value?.isGuest) seat.typeName(seat.player.value.name);
    const { joinRoom } = await client.send(EnterRoomDocument, { code: door.code });
    if (router.path.value === from) router.replace(roomPath(joinRoom));
  }

  async #signIn(): Promise<boolean> {
    const { client, player, seat } = this.shell;
    await this.account.value.submit((typed) => seat.change(signIn(client, typed)));
    return player.value?.isGuest === false;
  }

  async #enterAsGuest(door: DoorFragment): Promise<boolean> {
    const { seat } = this.shell;
    const bar = barOf(door);
    // A new guest would take over this browser's login, and still be left outside.
    if (bar && !(door.roomId && seat.present.value)) throw new ApiError(bar, bar, null);
    this.nameFault.value = nameFault(cleanName(seat.name.value));
    if (this.nameFault.value) return false;
    try {
      await seat.enterAsGuest(this.avatar.value);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError && error.field === 'name')) throw error;
      this.nameFault.value = error.reason;
      return false;
    }
  }
}
