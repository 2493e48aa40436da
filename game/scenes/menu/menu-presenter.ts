import { signal } from '@preact/signals';
import { cleanName, type NameFault, nameFault } from '../../../rules/accounts/name.ts';
import { reasonOf } from '../../net/client.ts';
import {
  type Avatar,
  type BattleFragment,
  ChooseAvatarDocument,
  FindBattleDocument,
  LogoutDocument,
  type MeFragment,
} from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';
import { PLAYABLE_GAMES, type PlayableGame } from '../../ui/playable-games.ts';
import { SubjectChoice } from './subject-choice.ts';

export class MenuPresenter {
  readonly game = signal<PlayableGame>(PLAYABLE_GAMES[0]);
  readonly name = signal('');
  readonly nameFault = signal<NameFault | null>(null);
  readonly unfinished = signal<BattleFragment | null>(null);
  readonly subjects: SubjectChoice;
  #avatarSaved: Promise<void> = Promise.resolve();

  constructor(private readonly shell: Shell) {
    this.subjects = new SubjectChoice(shell);
  }

  /** Whoever is signed in with more than a name. */
  get account(): MeFragment | null {
    const player = this.shell.player.value;
    return player?.isGuest === false ? player : null;
  }

  async open(): Promise<void> {
    this.nameFault.value = null;
    this.unfinished.value = null;
    await Promise.all([this.subjects.load(), this.#findUnfinished()]);
  }

  typeName(name: string): void {
    this.name.value = name;
    this.nameFault.value = null;
  }

  play(): void {
    const { router } = this.shell;
    if (this.account) {
      this.#orderBattle();
      router.go('/battle');
      return;
    }
    const name = cleanName(this.name.value);
    this.nameFault.value = nameFault(name);
    if (!this.nameFault.value) router.go('/register', { name, play: this.game.value });
  }

  /** Leaves an account form for the player's battle, or the one they were about to start, or the Menu. */
  async welcome(player: MeFragment): Promise<void> {
    const { router } = this.shell;
    this.shell.player.value = player;
    this.shell.problem.value = null;
    this.name.value = '';
    await this.#findUnfinished();
    if (!['/register', '/sign-in'].includes(router.path.value)) return;
    const goesToBattle = this.unfinished.value !== null || router.param('play') === 'BATTLE';
    if (goesToBattle) this.#orderBattle();
    router.replace(goesToBattle ? '/battle' : '/');
  }

  /** Arrow keys choose faster than the server replies, so the choices are saved in turn. */
  chooseAvatar(avatar: Avatar): void {
    const { client, player } = this.shell;
    if (player.value) player.value = { ...player.value, avatar };
    this.#avatarSaved = this.#avatarSaved.then(() =>
      this.#attempt(client.send(ChooseAvatarDocument, { avatar })),
    );
  }

  signOut(everywhere: boolean): void {
    void this.#attempt(
      this.shell.client.send(LogoutDocument, { everywhere }).then(() => this.#forgetPlayer()),
    );
  }

  #orderBattle(): void {
    const { battleOrder, preferences } = this.shell;
    battleOrder.value = this.unfinished.value
      ? null
      : { level: preferences.level.value, subjectIds: this.subjects.ids.value };
  }

  async #findUnfinished(): Promise<void> {
    const { account } = this;
    if (!account) return;
    await this.#attempt(
      this.shell.client.send(FindBattleDocument, {}).then(({ battle }) => {
        if (this.account?.id === account.id) this.unfinished.value = battle;
      }),
    );
  }

  #forgetPlayer(): void {
    this.shell.player.value = null;
    this.unfinished.value = null;
    this.subjects.reset();
  }

  async #attempt(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      if (reasonOf(error) === 'SIGN_IN_NEEDED') this.#forgetPlayer();
      else this.shell.problem.value = error;
    }
  }
}
