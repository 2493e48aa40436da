import { batch, signal } from '@preact/signals';
import { readJoinCode } from '../../../../rules/classes/join-code.ts';
import { ApiError, type Client } from '../../../net/client.ts';
import {
  ClassInvitationDocument,
  type ClassInvitationQuery,
  type DoorFragment,
  RoomAtCodeDocument,
} from '../../../net/generated/operations.ts';

/** One of the two is null. */
export interface Destination {
  room: DoorFragment | null;
  group: ClassInvitationQuery['classInvitation'] | null;
}

/** The code in the field, and the room or the class that it leads to. */
export class CodeLookup {
  readonly code = signal('');
  readonly found = signal<Destination | null>(null);
  /** Any error that is not about the name or the password. */
  readonly error = signal<unknown>(null);

  constructor(
    private readonly client: Client,
    linked: string | undefined,
  ) {
    if (!linked) return;
    this.code.value = linked.replaceAll('%20', ' ');
    void this.lookUp();
  }

  type(typed: string): void {
    const isSame = readJoinCode(typed) !== null && readJoinCode(typed) === readJoinCode(this.code.value);
    this.code.value = typed;
    if (!isSame) this.found.value = this.error.value = null;
    if (readJoinCode(typed)) void this.lookUp();
  }

  /** Null if the code admits nobody, or was changed meanwhile. */
  async lookUp(): Promise<Destination | null> {
    const code = this.code.value;
    const found = await this.#destinationOf(code).catch((error: ApiError) => error);
    if (code !== this.code.value) return null;
    const isRefused = found instanceof ApiError;
    batch(() => {
      this.error.value = isRefused ? found : null;
      this.found.value = isRefused ? null : found;
    });
    return this.found.value;
  }

  async #destinationOf(code: string): Promise<Destination> {
    const { roomAtCode: room } = await this.client.send(RoomAtCodeDocument, { code });
    const group = room ? null : (await this.client.send(ClassInvitationDocument, { code })).classInvitation;
    return { room, group };
  }
}
