import { type Signal, signal } from '@preact/signals';
import {
  JoinClassDocument,
  type MeFragment,
  RegisterInClassDocument,
} from '../../../net/generated/operations.ts';
import { signIn } from '../../../net/sign-in.ts';
import type { Shell } from '../../../shell/shell.ts';
import { AccountForm, type Credentials } from '../../../ui/account-form.ts';
import type { CodeLookup } from './code-lookup.ts';

/** Joining a class, which takes an account. */
export class ClassEntry {
  readonly isNew = signal(true);
  readonly account: Signal<AccountForm>;

  constructor(
    private readonly shell: Shell,
    private readonly lookup: CodeLookup,
  ) {
    this.account = signal(new AccountForm(shell.seat.name.peek()));
  }

  /** Between making an account and signing in. What was refused for one may be right for the other. */
  swapForm(): void {
    this.isNew.value = !this.isNew.value;
    this.account.value.fault.value = null;
  }

  /** The next pupil at this computer must not find the last one's password. */
  forgetPerson(): void {
    this.account.value = new AccountForm('');
  }

  async join(): Promise<void> {
    const { client, player, seat } = this.shell;
    if (player.value?.isGuest !== false)
      await this.account.value.submit((typed) => seat.change(this.#enter(typed)));
    if (player.value?.isGuest !== false) return;
    // For an account made just now, this only confirms it.
    const { joinClass } = await client.send(JoinClassDocument, { code: this.lookup.code.value });
    this.lookup.found.value = { room: null, group: { name: joinClass.name, isMember: true } };
  }

  async #enter(credentials: Credentials): Promise<MeFragment> {
    const { client, player } = this.shell;
    if (!this.isNew.value) return signIn(client, credentials);
    const keepScores = this.account.value.keepsScoresOf(player.value);
    const input = { ...credentials, code: this.lookup.code.value, keepScores };
    return (await client.send(RegisterInClassDocument, input)).registerInClass;
  }
}
