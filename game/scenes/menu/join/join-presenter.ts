import { signal } from '@preact/signals';
import type { Shell } from '../../../shell/shell.ts';
import { ClassEntry } from './class-entry.ts';
import { CodeLookup } from './code-lookup.ts';
import { RoomEntry } from './room-entry.ts';

/** One field takes a room's code or a class's, and the rest of the form follows from which it is. */
export class JoinPresenter {
  readonly lookup: CodeLookup;
  readonly toClass: ClassEntry;
  readonly toRoom: RoomEntry;
  readonly isBusy = signal(false);

  constructor(private readonly shell: Shell) {
    this.lookup = new CodeLookup(shell.client, shell.router.path.value.split('/')[2]);
    this.toClass = new ClassEntry(shell, this.lookup);
    this.toRoom = new RoomEntry(shell);
  }

  submit(): Promise<void> {
    return this.#attempt(async () => {
      // Nobody is let in before they have seen where to, and as whom.
      const wasShown = this.lookup.found.value !== null;
      const found = await this.lookup.lookUp();
      if (found && wasShown) await (found.room ? this.toRoom.join(found.room) : this.toClass.join());
    });
  }

  changePerson(): Promise<void> {
    return this.#attempt(async () => {
      this.toClass.forgetPerson();
      this.toRoom.forgetPerson();
      await this.shell.seat.signOut();
      await this.lookup.lookUp();
    });
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    await work().catch((error: unknown) => (this.lookup.error.value = error));
    this.isBusy.value = false;
  }
}
