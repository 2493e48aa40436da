import { computed, signal } from '@preact/signals';
import type { Operation } from '../../../../net/client.ts';
import {
  AdvanceRoomDocument,
  ChangeRoomDocument,
  EndRoomDocument,
  FindOwnRoomDocument,
  HostAgainDocument,
  RemoveFromRoomDocument,
  type RoomChanges,
  type RoomFragment,
  RoomLinkDocument,
  type RoomLinkQuery,
  type RoomPlayerFragment,
} from '../../../../net/generated/live.ts';
import { roomPath } from '../../../../shell/addresses.ts';
import type { RoomContext } from '../../room-context.ts';

/** A press this soon after a step began was meant for the step before: a double one, or one that the clock beat. */
const SETTLING_MS = 1000;

export type HostDialog = 'PLAYERS' | 'SETTINGS' | 'REMOTE' | 'END';

type StepOperation = Operation<Record<string, RoomFragment>, { roomId: string; step: number }>;

/** What a host can do to a room of any game, from the projector or from the remote. */
export class HostControls {
  /** Where pupils join. Null while it loads. */
  readonly link = signal<RoomLinkQuery['roomLink'] | null>(null);
  readonly dialog = signal<HostDialog | null>(null);
  /** The player whose removal waits for a yes. */
  readonly removing = signal<RoomPlayerFragment | null>(null);
  readonly #settledStep;
  readonly isSettled = computed(() => this.#settledStep.value === this.room.step);
  readonly canGoOn = computed(() => {
    const { phase, playerCount, isPaused } = this.room;
    if (phase === 'LOBBY') return playerCount > 0;
    return phase !== 'ENDED' && (isPaused || this.isSettled.value);
  });

  constructor(private readonly context: RoomContext) {
    const { session, shell, watch, onShutdown } = context;
    const { id: roomId, step, nextCode } = session.room.peek();
    this.#settledStep = signal(step);
    let settling: ReturnType<typeof setTimeout> | undefined;
    onShutdown(() => clearTimeout(settling));
    onShutdown(
      computed(() => this.room.step).subscribe((current) => {
        clearTimeout(settling);
        settling = setTimeout(() => (this.#settledStep.value = current), SETTLING_MS);
      }),
    );
    // Playing again on one of the host's screens takes the others along.
    onShutdown(
      computed(() => this.room.nextCode).subscribe((code) => {
        if (!code || code === nextCode) return;
        watch(
          shell.client.send(FindOwnRoomDocument, { code }).then(({ joinRoom }) => this.#moveTo(joinRoom)),
        );
      }),
    );
    watch(
      shell.client
        .send(RoomLinkDocument, { roomId, openedAt: location.origin })
        .then(({ roomLink }) => (this.link.value = roomLink)),
    );
  }

  /** Reading it in a component subscribes to it. */
  get room(): RoomFragment {
    return this.context.session.room.value;
  }

  get remainingMs(): number | null {
    return this.context.session.remainingMs.value;
  }

  /** Starts, closes the round or goes on. In a pause it only ends the pause. */
  goOn(): void {
    if (!this.canGoOn.value) return;
    const { id: roomId, step, isPaused } = this.room;
    if (isPaused) this.togglePause();
    else if (this.isSettled.value) this.#send(AdvanceRoomDocument, { roomId, step, lastCall: true });
  }

  leaveStep(operation: StepOperation): void {
    const { id: roomId, step } = this.room;
    if (this.isSettled.value) this.#send(operation, { roomId, step });
  }

  change(changes: RoomChanges): void {
    this.#send(ChangeRoomDocument, { roomId: this.room.id, changes });
  }

  togglePause(): void {
    this.change({ isPaused: !this.room.isPaused });
  }

  remove({ number }: RoomPlayerFragment): void {
    this.removing.value = null;
    this.#send(RemoveFromRoomDocument, { roomId: this.room.id, number });
  }

  end(): void {
    this.dialog.value = null;
    this.#send(EndRoomDocument, { roomId: this.room.id });
  }

  playAgain(): void {
    const { shell, watch } = this.context;
    const sent = shell.client.send(HostAgainDocument, { roomId: this.room.id });
    watch(sent.then(({ hostAgain }) => this.#moveTo(hostAgain)));
  }

  #moveTo(next: Pick<RoomFragment, 'id' | 'game'>): void {
    const { router } = this.context.shell;
    if (router.path.peek() === roomPath(this.room)) router.replace(roomPath(next) + location.search);
  }

  #send<Variables>(
    operation: Operation<Record<string, RoomFragment>, Variables>,
    variables: Variables,
  ): void {
    this.context.watch(this.context.session.send(operation, variables));
  }
}

export interface HostProps {
  controls: HostControls;
}
