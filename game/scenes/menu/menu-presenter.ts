import { computed, effect, type Signal, signal, untracked } from '@preact/signals';
import { cleanName, nameFault } from '../../../rules/accounts/name.ts';
import { BATTLE_KINDS, type BattleKind } from '../../../rules/battle/kinds.ts';
import { ApiError } from '../../net/client.ts';
import {
  type Avatar,
  ChooseAvatarDocument,
  type ErrorReason,
  FindUnfinishedDocument,
  type FindUnfinishedQuery,
  type Game,
  type Level,
  type MeFragment,
  type UnfinishedFragment,
} from '../../net/generated/operations.ts';
import { wayBackIn, workPath } from '../../shell/addresses.ts';
import type { Query } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { gameOf } from '../../ui/games.ts';
import { SubjectChoice } from './subject-choice.ts';
import { addressOf } from './unfinished.ts';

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
  readonly nameFault = signal<ErrorReason | null>(null);
  readonly #found = signal<(FindUnfinishedQuery & { playerId: string }) | null>(null);
  /** Only while it belongs to whoever is at the keyboard. */
  readonly #own = computed(() =>
    this.#found.value?.playerId === this.shell.seat.present.value?.id ? this.#found.value : null,
  );
  /** The last played first. */
  readonly unfinished = computed(() => this.#own.value?.unfinished ?? []);
  /** The live game in which they have a seat. */
  readonly room = computed(() => this.#own.value?.myRoom ?? null);
  readonly subjects: SubjectChoice;
  #isEntering = false;
  #avatarSaved: Promise<void> = Promise.resolve();

  constructor(private readonly shell: Shell) {
    this.subjects = new SubjectChoice(shell);
    shell.seat.onLeave(() => this.subjects.reset());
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
    return !this.account || this.#own.value?.endlessUnlocked === false;
  }

  /** The player's own, not an assignment's. */
  unfinishedBattle(kind: BattleKind): UnfinishedFragment | undefined {
    return this.unfinished.value.find(
      (each) => each.step === 'PLAY' && each.kind === kind && !each.assignment,
    );
  }

  get unfinishedBoard(): UnfinishedFragment | undefined {
    return this.unfinished.value.find(({ step, game }) => step === 'PLAY' && game === 'MASTERMIND');
  }

  /** Loads the player's things, and again for each player who follows. Returns the function that stops it. */
  open(): () => void {
    const { player, router } = this.shell;
    const playerId = computed(() => player.value?.id);
    this.nameFault.value = this.#found.value = null;
    const stops = [
      playerId.subscribe(() => void this.#attempt(this.subjects.load())),
      effect(() => {
        if (playerId.value && router.path.value === '/') untracked(() => void this.#findUnfinished());
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  chooseGame(game: Game): void {
    this.shell.router.replace('/', { game });
  }

  chooseBattleKind(kind: BattleKind): void {
    this.shell.router.replace('/', { game: 'BATTLE', kind });
  }

  typeName(name: string): void {
    this.shell.seat.typeName(name);
    this.nameFault.value = null;
  }

  async play(): Promise<void> {
    const { router } = this.shell;
    const game = this.game.value;
    const level = this.level.value;
    const kind = this.battleKind.value;
    if (game === 'BATTLE' && kind === 'ENDLESS' && this.isEndlessLocked) return;
    if (!this.account) {
      const name = cleanName(this.shell.seat.name.value);
      if (!this.shell.policy.value.guestsAllowed && game !== 'BATTLE') return router.go('/sign-in', { name });
      this.nameFault.value = nameFault(name);
      if (this.nameFault.value) return;
      if (game === 'BATTLE') return this.#goRegister(name, kind === 'PRACTICE' ? kind : game);
      if (!(await this.#enterAsGuest())) return;
    }
    router.go(FIRST_SCREEN[game], game === 'BATTLE' ? this.#orderBattle(kind) : { level });
  }

  playDailyCode(): void {
    const { router } = this.shell;
    if (this.account) router.go('/mastermind', DAILY);
    else this.#goRegister(cleanName(this.shell.seat.name.value), 'DAILY');
  }

  /** Leaves an account form for what the player was about to play, or else for what they played last. */
  async welcome(request: Promise<MeFragment>): Promise<void> {
    const { router, seat } = this.shell;
    await seat.change(request);
    await this.#findUnfinished();
    if (!['/register', '/sign-in'].includes(router.path.value)) return;
    const [work, wayBack] = [router.param('work'), wayBackIn(router)];
    if (wayBack) return router.replace(wayBack);
    if (work) return router.replace(workPath(work));
    if (router.param('play') === 'DAILY') return router.replace('/mastermind', DAILY);
    const kind = KIND_TO_PLAY.get(router.param('play'));
    const left = this.unfinished.value.find((each) => {
      if (each.step === 'REVIEW') return false;
      return !kind || (each.kind === kind && (each.step === 'RECORD' || !each.assignment));
    });
    if (left) router.replace(...addressOf(left));
    else if (kind) router.replace('/battle', this.#orderBattle(kind));
    else router.replace('/');
  }

  /** Arrow keys choose faster than the server replies, so the choices are saved in turn. */
  chooseAvatar(avatar: Avatar): void {
    const { client, player, seat } = this.shell;
    const chooser = player.value;
    if (!chooser) return;
    seat.take({ ...chooser, avatar });
    this.#avatarSaved = this.#avatarSaved.then(async () => {
      if (player.value?.id === chooser.id) await this.#attempt(client.send(ChooseAvatarDocument, { avatar }));
    });
  }

  signOut(everywhere: boolean): void {
    void this.#attempt(this.shell.seat.signOut(everywhere));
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
  async #enterAsGuest(): Promise<boolean> {
    if (this.#isEntering) return false;
    const { seat, problem } = this.shell;
    this.#isEntering = true;
    try {
      await seat.enterAsGuest();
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
      client.send(FindUnfinishedDocument, {}).then((found) => (this.#found.value = { ...found, playerId })),
    );
  }

  async #attempt(work: Promise<unknown>): Promise<void> {
    await work.catch((error: unknown) => (this.shell.problem.value = error));
  }
}
