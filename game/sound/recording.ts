import { batch, signal } from '@preact/signals';

export type RecordingFault = 'NOT_LOADED' | 'NOT_PLAYABLE';

/** A question's sound, from its first byte to `close`. It plays only when told to, and even if the game is muted. */
export class Recording {
  readonly isPlaying = signal(false);
  /** Told to play, with nothing yet to play. */
  readonly isWaiting = signal(false);
  readonly seconds = signal(0);
  /** Zero until it is known, which on an iPhone is at the first press. */
  readonly length = signal(0);
  readonly fault = signal<RecordingFault | null>(null);
  readonly #audio = new Audio();
  readonly #closing = new AbortController();

  constructor(
    readonly url: string,
    from = 0,
  ) {
    const whileOpen = { signal: this.#closing.signal };
    const changes = ['play', 'playing', 'pause', 'waiting', 'timeupdate', 'durationchange'];
    for (const change of changes) this.#audio.addEventListener(change, () => this.#follow(), whileOpen);
    this.#audio.addEventListener('error', () => void this.#fail(), whileOpen);
    this.#audio.preload = 'metadata';
    this.#load(from);
  }

  play(): void {
    if (this.#audio.error) this.#load(this.seconds.peek());
    // It is refused by a pause that overtakes it, or along with an `error` event.
    this.#audio.play().catch(() => this.#follow());
  }

  pause(): void {
    this.#audio.pause();
  }

  seek(seconds: number): void {
    this.#audio.currentTime = this.seconds.value = seconds;
  }

  /** Also ends its download, which would hold one of the browser's few connections. */
  close(): void {
    this.#closing.abort();
    this.#audio.removeAttribute('src');
    this.#audio.load();
    this.isPlaying.value = false;
  }

  #load(from: number): void {
    this.fault.value = null;
    this.#audio.src = this.url;
    this.seek(from);
  }

  #follow(): void {
    const { paused, error, readyState, currentTime, duration } = this.#audio;
    batch(() => {
      this.isPlaying.value = !paused && !error;
      this.isWaiting.value = this.isPlaying.value && readyState < HTMLMediaElement.HAVE_FUTURE_DATA;
      if (!Number.isFinite(duration)) return;
      this.seconds.value = currentTime;
      this.length.value = duration;
    });
  }

  /** A browser reports a file that never came as one that it cannot play, so the server is asked which it was. */
  async #fail(): Promise<void> {
    const { error } = this.#audio;
    this.pause();
    this.#follow();
    const reply = await fetch(this.url, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
    const isKnownType = this.#audio.canPlayType(reply?.headers.get('content-type') ?? '') !== '';
    const isUnplayable = error?.code === MediaError.MEDIA_ERR_DECODE || (reply?.ok && !isKnownType);
    if (this.#audio.error) this.fault.value = isUnplayable ? 'NOT_PLAYABLE' : 'NOT_LOADED';
  }
}
