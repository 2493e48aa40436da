import { effect, type Signal, signal } from '@preact/signals';
import { remembered } from '../storage.ts';
import type { Effect } from './effects.ts';
import type { Mixer } from './mixer.ts';
import type { Theme } from './music.ts';
import type { Recording } from './recording.ts';

export const VOLUME_STEP = 10;
const VOLUMES = Array.from({ length: 100 / VOLUME_STEP + 1 }, (_, i) => String(i * VOLUME_STEP));

/** The music's share of its volume while a question's sound plays. */
const DUCKED = 0.15;

/** What is to be heard, and how loud. The synthesiser is fetched at the first key or click that could use it. */
export class Sound {
  /** Percentages. */
  readonly effectsVolume = remembered('volume.effects', VOLUMES, '60');
  /** One's own music starts off, since a whole class plays in one room. That room's projector has it on. */
  readonly #musicVolumes = {
    own: remembered('volume.music', VOLUMES, '0'),
    projector: remembered('volume.projector-music', VOLUMES, '50'),
  };
  readonly isProjector = signal(false);
  readonly switch = remembered('sound', ['ON', 'MUTED'], 'ON');
  /** A player's device in a live room, which is quiet whatever the switch says. */
  readonly isHushed = signal(false);
  readonly theme = signal<Theme | null>(null);
  /** Where the open question's sound was when a pause covered it. */
  leftAt: { url: string; seconds: number } | null = null;
  readonly #recording = signal<Recording | null>(null);
  readonly #isHidden = signal(document.hidden);
  readonly #mixer = signal<Mixer | null>(null);
  #context: AudioContext | null = null;
  #isFetched = false;

  constructor() {
    document.addEventListener('visibilitychange', () => (this.#isHidden.value = document.hidden));
    for (const gesture of ['keydown', 'click', 'change']) addEventListener(gesture, () => this.#wake());
    effect(() => {
      const mixer = this.#mixer.value;
      const { effects, music } = this.#volumes;
      mixer?.setVolumes(effects, this.#recording.value?.isPlaying.value ? DUCKED * music : music);
      mixer?.setTheme(music > 0 ? this.theme.value : null);
      if (mixer) this.#context?.[effects + music > 0 ? 'resume' : 'suspend']().catch(() => {});
    });
  }

  get musicVolume(): Signal<string> {
    return this.#musicVolumes[this.isProjector.value ? 'projector' : 'own'];
  }

  /** It has something to play, and the browser waits for a first key or click. */
  get isHeldBack(): boolean {
    const { effects, music } = this.#volumes;
    return effects + music > 0 && this.#mixer.value === null;
  }

  play(name: Effect): void {
    // A stopped context would save its sounds up, and play them all at once.
    if (this.#volumes.effects > 0 && this.#context?.state === 'running') this.#mixer.peek()?.play(name);
  }

  /** Only one recording plays at a time. */
  listenTo(recording: Recording): void {
    if (recording !== this.#recording.peek()) this.#recording.peek()?.pause();
    this.#recording.value = recording;
  }

  placeIn(url: string): number {
    return this.leftAt?.url === url ? this.leftAt.seconds : 0;
  }

  get #volumes(): { effects: number; music: number } {
    const share = this.switch.value === 'MUTED' || this.isHushed.value || this.#isHidden.value ? 0 : 1 / 100;
    return {
      effects: Number(this.effectsVolume.value) * share,
      music: Number(this.musicVolume.value) * share,
    };
  }

  /** Browsers start audio only from inside a gesture, and phones stop it again for a call. */
  #wake(): void {
    const { effects, music } = this.#volumes;
    if (effects + music === 0 || typeof AudioContext === 'undefined') return;
    const context = (this.#context ??= new AudioContext());
    // With no output device this fails, and the game goes on in silence.
    if (context.state !== 'running') context.resume().catch(() => {});
    if (this.#isFetched) return;
    this.#isFetched = true;
    import('./mixer.ts').then(
      ({ Mixer }) => (this.#mixer.value = new Mixer(context)),
      () => (this.#isFetched = false),
    );
  }
}

/** Gives every button and choice in a layer its click, so that no screen has to. `data-silent` keeps it off a recording. */
export function soundControls(layer: HTMLElement, sound: Sound): void {
  function onClick({ target }: Event): void {
    if (!(target instanceof Element) || target.closest('[data-silent]')) return;
    if (target.closest('button, a')) sound.play('press');
    else if (target.matches('[type=radio], [type=checkbox]')) sound.play('choose');
  }
  layer.addEventListener('click', onClick, { capture: true });
}
