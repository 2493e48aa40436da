import { type Signal, signal } from '@preact/signals';
import { readJoinCode } from '../../../../rules/classes/join-code.ts';
import { ApiError } from '../../../net/client.ts';
import {
  ClassInvitationDocument,
  JoinClassDocument,
  type MeFragment,
  RegisterInClassDocument,
} from '../../../net/generated/operations.ts';
import { signIn } from '../../../net/sign-in.ts';
import type { Shell } from '../../../shell/shell.ts';
import { AccountForm, type Credentials } from '../../../ui/account-form.ts';

export class JoinPresenter {
  readonly code = signal('');
  /** The name of the class that the code leads to. */
  readonly className = signal<string | null>(null);
  /** Any error that is not about the name or the password. */
  readonly error = signal<unknown>(null);
  readonly isNew = signal(true);
  readonly isBusy = signal(false);
  readonly hasJoined = signal(false);
  readonly account: Signal<AccountForm>;

  constructor(private readonly shell: Shell) {
    const { router, seat } = shell;
    this.account = signal(new AccountForm(seat.name.peek()));
    const linked = router.path.value.split('/')[2];
    if (!linked) return;
    this.code.value = linked.replaceAll('%20', ' ');
    void this.#lookUp();
  }

  typeCode(typed: string): void {
    this.code.value = typed;
    this.className.value = this.error.value = null;
    if (readJoinCode(typed)) void this.#lookUp();
  }

  /** Between making an account and signing in. What was refused for one may be right for the other. */
  swapForm(): void {
    this.isNew.value = !this.isNew.value;
    this.account.value.fault.value = null;
  }

  /** The next pupil at this computer must not find the last one's password. */
  forgetPerson(): void {
    this.hasJoined.value = false;
    this.account.value = new AccountForm('');
  }

  async submit(): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    try {
      if (!(await this.#lookUp())) return;
      if (this.shell.player.value?.isGuest !== false)
        await this.account.value.submit((typed) => this.shell.seat.change(this.#enter(typed)));
      if (this.shell.player.value?.isGuest !== false) return;
      // For an account made just now, this only confirms it.
      const { joinClass } = await this.shell.client.send(JoinClassDocument, { code: this.code.value });
      this.className.value = joinClass.name;
      this.hasJoined.value = true;
    } catch (error) {
      this.error.value = error;
    } finally {
      this.isBusy.value = false;
    }
  }

  async #enter(credentials: Credentials): Promise<MeFragment> {
    const { client, player } = this.shell;
    if (!this.isNew.value) return signIn(client, credentials);
    const keepScores = this.account.value.keepsScoresOf(player.value);
    const input = { ...credentials, code: this.code.value, keepScores };
    return (await client.send(RegisterInClassDocument, input)).registerInClass;
  }

  /** False if the code admits nobody, or was changed meanwhile. */
  async #lookUp(): Promise<boolean> {
    const code = this.code.value;
    const found = await this.shell.client
      .send(ClassInvitationDocument, { code })
      .catch((error: ApiError) => error);
    if (code !== this.code.value) return false;
    const isRefused = found instanceof ApiError;
    this.error.value = isRefused ? found : null;
    this.className.value = isRefused ? null : found.classInvitation.name;
    this.hasJoined.value = !isRefused && found.classInvitation.isMember;
    return !isRefused;
  }
}
