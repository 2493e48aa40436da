import { signal } from '@preact/signals';
import { cleanName, nameFault, nameKey } from '../../rules/accounts/name.ts';
import { ApiError, reasonOf } from '../net/client.ts';
import type { ErrorReason, MeFragment } from '../net/generated/operations.ts';

export interface Credentials {
  name: string;
  password: string;
  remember: boolean;
}

export interface Fault {
  field: 'name' | 'password';
  reason: ErrorReason | 'UNEXPECTED';
}

/** What registering and signing in share: the typed text, one request at a time, and its fault. */
export class AccountForm {
  readonly name = signal('');
  readonly password = signal('');
  readonly remember = signal(false);
  readonly fault = signal<Fault | null>(null);
  readonly isSending = signal(false);
  /** The box for keeping a guest's scores. Null until it is touched. */
  readonly saysIsGuest = signal<boolean | null>(null);
  readonly #takenNames = new Set<string>();

  constructor(name: string) {
    this.name.value = name;
  }

  type(field: Fault['field'], text: string): void {
    this[field].value = text;
    this.fault.value = null;
  }

  /**
   * On a shared laptop another name is another person, unless they say otherwise. A guest whose own name proved to be
   * taken may add to it.
   */
  keepsScoresOf(player: MeFragment | null): boolean {
    if (!player?.isGuest) return false;
    const [own, typed] = [nameKey(player.name), nameKey(this.name.value)];
    return this.saysIsGuest.value ?? (this.#takenNames.has(own) ? typed.includes(own) : typed === own);
  }

  async submit(send: (credentials: Credentials) => Promise<void>): Promise<void> {
    if (this.isSending.value) return;
    const name = cleanName(this.name.value);
    const reason = nameFault(name);
    this.fault.value = reason && { field: 'name', reason };
    if (reason) return;
    this.isSending.value = true;
    try {
      await send({ name, password: this.password.value, remember: this.remember.value });
    } catch (error) {
      if (reasonOf(error) === 'NAME_TAKEN') this.#takenNames.add(nameKey(name));
      // The teacher is sent elsewhere, and this may be a pupil's laptop.
      if (reasonOf(error) === 'HTTPS_NEEDED') this.password.value = '';
      // A fault of neither field stands under the last one.
      const field = error instanceof ApiError && error.field === 'name' ? 'name' : 'password';
      this.fault.value = { field, reason: reasonOf(error) ?? 'UNEXPECTED' };
    } finally {
      this.isSending.value = false;
    }
  }
}
