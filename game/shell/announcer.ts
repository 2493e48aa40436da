/** Screen readers drop changes that come together, and miss one in a region that has only just appeared. */
const GAP_MS = 120;
/** Long enough to be picked up, and short enough that nobody browses into old news. */
const LINGER_MS = 7000;

/** The one polite live region. Messages are read in the order given, and none replaces another. */
export class Announcer {
  readonly #region = document.createElement('div');
  readonly #queue: HTMLElement[] = [];

  constructor() {
    Object.assign(this.#region, { id: 'announcer', className: 'unseen' });
    this.#region.setAttribute('aria-live', 'polite');
    document.body.append(this.#region);
  }

  say(text: string, language?: string): void {
    if (!text.trim()) return;
    const line = document.createElement('p');
    line.textContent = text;
    if (language) line.lang = language;
    if (this.#queue.push(line) === 1) setTimeout(() => this.#next(), GAP_MS);
  }

  #next(): void {
    // A modal dialog silences everything outside it.
    const host = document.querySelector('dialog[open]') ?? document.body;
    if (this.#region.parentElement === host) {
      const line = this.#queue.shift();
      if (line) this.#region.append(line);
      setTimeout(() => line?.remove(), LINGER_MS);
    } else {
      this.#region.replaceChildren();
      host.append(this.#region);
    }
    if (this.#queue.length > 0) setTimeout(() => this.#next(), GAP_MS);
  }
}
