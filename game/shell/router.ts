import { computed, signal } from '@preact/signals';

export type Query = Record<string, string | null | undefined>;

/** The address is the screen, so Back and reload need no code of their own. */
export class Router {
  readonly #url = signal(new URL(location.href));
  readonly path = computed(() => this.#url.value.pathname);
  /** Counts the player's own moves. A screen that is replaced, as by a redirect, is none. */
  readonly moves = signal(0);

  constructor() {
    addEventListener('popstate', () => {
      this.moves.value++;
      this.#url.value = new URL(location.href);
    });
  }

  /** Reading it in a component subscribes to it. */
  param(name: string): string | null {
    return this.#url.value.searchParams.get(name);
  }

  go(path: string, query: Query = {}): void {
    this.moves.value = this.moves.peek() + 1;
    this.#visit('pushState', path, query);
  }

  /** For a screen that Back should not return to. */
  replace(path: string, query: Query = {}): void {
    this.#visit('replaceState', path, query);
  }

  #visit(how: 'pushState' | 'replaceState', path: string, query: Query): void {
    const url = new URL(path, location.origin);
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
    history[how](null, '', url);
    this.#url.value = url;
  }
}
