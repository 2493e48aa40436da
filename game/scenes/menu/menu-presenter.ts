import { computed, type Signal, signal } from '@preact/signals';
import { cleanName, nameFault } from '../../../rules/accounts/name.ts';
import { BATTLE_KINDS, type BattleKind } from '../../../rules/battle/kinds.ts';
import { ApiError, reasonOf } from '../../net/client.ts';
import {
  type Avatar,
  type BattleFragment,
  ChooseAvatarDocument,
  type ErrorReason,
  type Game,
  type Level,
  LogoutDocument,
  type MeFragment,
  PlayAsGuestDocument,
  UnfinishedDocument,
  type UnfinishedQuery,
} from '../../net/generated/operations.ts';
import type { Query } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { gameOf } from '../../ui/games.ts';
import { SubjectChoice } from './subject-choice.ts';

const FIRST_SCREEN: Record<Game, string> = {
  BATTLE: '/battle',
  TYPING: '/countdown',
  MASTERMIND: '/mastermind',
};
const KIND_TO_PLAY = new Map<string | null, BattleKind>([
  ['BATTLE', 'MAIN'],
  ['PRACTICE', 'PRACTICE'],
]);
const DAILY = { daily: '1' };

export class MenuPresenter {
  /** Without an account, the door on offer is one that a name alone opens. */
  readonly game = computed(
    (): Game => gameOf(this.shell.router.param('game')) ?? (this.account ? 'BATTLE' : 'TYPING'),
  );
  readonly battleKind = computed(
    (): BattleKind => BATTLE_KINDS.find((kind) => kind === this.shell.router.param('kind')) ?? 'MAIN',
  );
  readonly name = signal('');
  readonly nameFault = signal<ErrorReason | null>(null);
  readonly unfinished = signal<UnfinishedQuery | null>(null);
  readonly subjects: SubjectChoice;
  #isEntering = false;
  #avatarSaved: Promise<void> = Promise.resolve();

  constructor(private readonly shell: Shell) {
    this.subjects = new SubjectChoice(shell);
    // Another tab can change who is signed in.
    computed(() => shell.player.value?.id).subscribe(() => (this.unfinished.value = null));
  }

  /** Whoever is signed in with more than a name. */
  get account(): MeFragment | null {
    const player = this.shell.player.value;
    return player?.isGuest === false ? player : null;
  }

  get level(): Signal<Level> {
    return this.shell.preferences.levels[this.game.value];
  }

  /** Until the server has said, an account is taken to have it open, so that the form does not flicker. */
  get isEndlessLocked(): boolean {
    return !this.account || this.unfinished.value?.endlessUnlocked === false;
  }

  unfinishedBattle(kind: BattleKind): BattleFragment | null {
    const found = this.unfinished.value;
    return (
      found && { MAIN: found.battle, PRACTICE: found.practice, ENDLESS: found.endless, REMATCH: null }[kind]
    );
  }

  async open(): Promise<void> {
    const { router, player } = this.shell;
    // After a won Mastermind the name is asked afresh, for whoever is next.
    if (player.value?.isGuest) this.name.value = router.param('again') ? '' : player.value.name;
    this.nameFault.value = null;
    this.unfinished.value = null;
    await Promise.all([this.subjects.load(), this.#findUnfinished()]);
  }

  chooseGame(game: Game): void {
    this.shell.router.replace('/', { game });
  }

  chooseBattleKind(kind: BattleKind): void {
    this.shell.router.replace('/', { game: 'BATTLE', kind });
  }

  typeName(name: string): void {
    this.name.value = name;
    this.nameFault.value = null;
  }

  async play(): Promise<void> {
    const { router } = this.shell;
    const game = this.game.value;
    const level = this.level.value;
    const kind = this.battleKind.value;
    if (game === 'BATTLE' && kind === 'ENDLESS' && this.isEndlessLocked) return;
    if (!this.account) {
      const name = cleanName(this.name.value);
      if (!this.shell.policy.value.guestsAllowed && game !== 'BATTLE') return router.go('/sign-in', { name });
      this.nameFault.value = nameFault(name);
      if (this.nameFault.value) return;
      if (game === 'BATTLE') return this.#goRegister(name, kind === 'PRACTICE' ? kind : game);
      if (!(await this.#enterAsGuest(name))) return;
    }
    router.go(FIRST_SCREEN[game], game === 'BATTLE' ? this.#orderBattle(kind) : { level });
  }

  playDailyCode(): void {
    const { router } = this.shell;
    if (this.account) router.go('/mastermind', DAILY);
    else this.#goRegister(cleanName(this.name.value), 'DAILY');
  }

  /** Leaves an account form for the player's battle, or the one they were about to start, or the Menu. */
  async welcome(player: MeFragment): Promise<void> {
    const { router } = this.shell;
    this.shell.player.value = player;
    this.shell.problem.value = null;
    this.name.value = '';
    await this.#findUnfinished();
    if (!['/register', '/sign-in'].includes(router.path.value)) return;
    if (router.param('play') === 'DAILY') return router.replace('/mastermind', DAILY);
    const kind =
      KIND_TO_PLAY.get(router.param('play')) ?? BATTLE_KINDS.find((kind) => this.unfinishedBattle(kind));
    if (kind) router.replace('/battle', this.#orderBattle(kind));
    else router.replace('/');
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
      this.shell.client.send(LogoutDocument, { everywhere }).then(() => this.forgetPlayer()),
    );
  }

  #goRegister(name: string, play: 'BATTLE' | 'PRACTICE' | 'DAILY'): void {
    const { router, policy } = this.shell;
    router.go(policy.value.registrationOpen ? '/register' : '/sign-in', { name, play });
  }

  /** Returns the query of the battle's address. */
  #orderBattle(kind: BattleKind): Query {
    const { battleOrder, preferences } = this.shell;
    const id = this.unfinishedBattle(kind)?.id;
    battleOrder.value = id
      ? null
      : { kind, level: preferences.levels.BATTLE.value, subjectIds: this.subjects.ids.value };
    return { id };
  }

  /** False when the name is refused, or an earlier click is already on its way in. */
  async #enterAsGuest(name: string): Promise<boolean> {
    if (this.#isEntering) return false;
    const { client, player, problem } = this.shell;
    this.#isEntering = true;
    try {
      player.value = (await client.send(PlayAsGuestDocument, { name })).playAsGuest;
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.field === 'name') this.nameFault.value = error.reason;
      else problem.value = error;
      return false;
    } finally {
      this.#isEntering = false;
    }
  }

  async #findUnfinished(): Promise<void> {
    const { client, player } = this.shell;
    const playerId = player.value?.id;
    if (!playerId) return;
    await this.#attempt(
      client.send(UnfinishedDocument, {}).then((found) => {
        if (player.value?.id === playerId) this.unfinished.value = found;
      }),
    );
  }

  forgetPlayer(): void {
    this.shell.player.value = null;
    this.name.value = '';
    this.subjects.reset();
  }

  async #attempt(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      if (reasonOf(error) === 'SIGN_IN_NEEDED') this.forgetPlayer();
      else this.shell.problem.value = error;
    }
  }
}
