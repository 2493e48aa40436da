import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { cleanName, nameKey } from '../../rules/accounts/name.ts';
import type { Client } from '../net/client.ts';
import {
  type Avatar,
  LogoutDocument,
  type MeFragment,
  PlayAsGuestDocument,
} from '../net/generated/operations.ts';
import { memorise, recall } from '../storage.ts';
import type { Router } from './router.ts';
import { UnsavedWork } from './unsaved-work.ts';

const isNameOf = ({ name }: MeFragment, typed: string): boolean => nameKey(name) === nameKey(typed);

/** Who is at the keyboard. Laptops are shared, so every change of player goes through here. */
export class Seat {
  readonly #player = signal<MeFragment | null>(null);
  /** Whom the server takes this tab for. */
  readonly player: ReadonlySignal<MeFragment | null> = this.#player;
  /** The Menu's name field. It outlasts Back and reload, so that a typed name always counts. */
  readonly name = signal('');
  /** The player, unless that is a guest whose name is not the one in the field. */
  readonly present = computed(() => {
    const player = this.#player.value;
    return player?.isGuest && !isNameOf(player, this.name.value) ? null : player;
  });
  /** Somebody has typed their own name over a guest's, and has not started playing yet. */
  readonly isClaimed = computed(
    () => this.#player.value !== this.present.value && cleanName(this.name.value) !== '',
  );
  /** The login has ended under a screen, which waits for the player to sign in again. */
  readonly hasEnded = signal(false);

  /** Tabs share one login. When one changes it, the others must not go on under the old name. */
  readonly #tabs = new BroadcastChannel('speed-mages.login');
  readonly #unsaved = new UnsavedWork();
  readonly #leaving = new Set<() => void>();
  readonly #waiting: (() => void)[] = [];
  #changesUnderWay = 0;

  constructor(
    private readonly client: Client,
    private readonly router: Router,
    private readonly askToDiscard: () => Promise<boolean>,
  ) {
    this.#tabs.onmessage = () => void this.#check({ wasChanged: true });
  }

  /** Takes whoever the page was loaded for. */
  start(player: MeFragment | null): void {
    const kept = recall('name');
    this.#put(player);
    if (Array.isArray(kept) && kept[0] === (player?.id ?? null)) this.name.value = String(kept[1]);
  }

  typeName(name: string): void {
    this.name.value = name;
    memorise('name', [this.#player.peek()?.id ?? null, name]);
  }

  /** For what one person chose and the next must not find. A guest who is followed has only been typed over. */
  onLeave(forget: () => void): void {
    this.#leaving.add(forget);
  }

  /** Takes the player that a request signs in, or nobody. */
  async change(request: Promise<MeFragment | null>): Promise<void> {
    this.#changesUnderWay++;
    try {
      this.take(await request);
    } finally {
      this.#changesUnderWay--;
    }
  }

  take(player: MeFragment | null): void {
    if (this.hasEnded.peek() && player?.id !== this.#player.peek()?.id) this.#handOver(player);
    else this.#put(player);
    this.#tabs.postMessage(null);
  }

  enterAsGuest(avatar: Avatar | null = null): Promise<void> {
    const request = this.client.send(PlayAsGuestDocument, { name: cleanName(this.name.peek()), avatar });
    return this.change(request.then(({ playAsGuest }) => playAsGuest));
  }

  /** Unless a teacher would rather keep their unsaved work. */
  async signOut(everywhere = false): Promise<void> {
    const player = this.#player.peek();
    const hasWork = player && player.role !== 'PLAYER' && (await this.#unsaved.isThere(player.id));
    if (hasWork && !(await this.askToDiscard())) return;
    await this.change(this.client.send(LogoutDocument, { everywhere }).then(() => null));
    if (player) this.#unsaved.discard(player.id);
  }

  /** After the player's account has been deleted. */
  forget(): void {
    const player = this.#player.peek();
    this.take(null);
    if (player) this.#unsaved.discard(player.id);
  }

  /** For a request that was refused for want of a login. Ends once the player is back, or has given way. */
  async renew(): Promise<void> {
    if (!this.hasEnded.peek()) await this.#check({ wasChanged: false });
    if (this.hasEnded.peek()) await new Promise<void>((wake) => this.#waiting.push(wake));
  }

  /** Leaves the screen whose login has ended. The name in the field stays, so a guest only has to press Play again. */
  giveUp(): void {
    const name = this.name.peek();
    this.#handOver(null);
    this.typeName(name);
  }

  async #check({ wasChanged }: { wasChanged: boolean }): Promise<void> {
    const known = this.#player.peek()?.id;
    const found = await this.client.whoAmI();
    // This tab's own signing in or out has overtaken the answer.
    if (this.#changesUnderWay > 0 || this.#player.peek()?.id !== known) return;
    if (found?.id === known) this.#put(found);
    else if (found || wasChanged) this.#handOver(found);
    // The Menu has nothing to lose, and may have been left open for the next person.
    else if (this.router.path.peek() === '/') this.giveUp();
    else this.hasEnded.value = true;
  }

  #handOver(player: MeFragment | null): void {
    batch(() => {
      this.#put(player);
      this.router.replace('/');
    });
  }

  #put(player: MeFragment | null): void {
    const last = this.#player.peek();
    batch(() => {
      this.#player.value = player;
      this.hasEnded.value = false;
      if (last?.id === player?.id && last?.isGuest === player?.isGuest) return;
      this.name.value = player?.isGuest ? player.name : '';
      if (!last) return;
      this.typeName(this.name.peek());
      if (!last.isGuest || !player) for (const forget of this.#leaving) forget();
    });
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
