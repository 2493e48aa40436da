import { type Effect, EFFECTS } from './effects.ts';
import { barMsOf, compose, type Theme } from './music.ts';
import { Synth } from './synth.ts';

/** A sound that starts in the past has lost its attack, and clicks. */
const LEAD_S = 0.02;
const LOOK_AHEAD_S = 0.8;
const TICK_MS = 250;
const THEME_FADE_MS = 1500;

/** Keeps the music under the effects when both sliders are level. */
const MUSIC_SHARE = 0.6;

/** The same effect twice within this is one effect, or their loudness would add up. */
const REPEAT_S = 0.03;

/** These come in runs, which a slight change of pitch keeps from sounding like a machine. */
const VARIED: readonly Effect[] = ['letter', 'step', 'hit', 'blow', 'growl', 'firework'];

/** Effects and music, each with its volume, behind one limiter. */
export class Mixer {
  readonly #synth: Synth;
  readonly #effects: GainNode;
  readonly #music: GainNode;
  readonly #lastPlayed = new Map<Effect, number>();
  #playing: { theme: Theme; stop: () => void } | null = null;

  constructor(private readonly context: BaseAudioContext) {
    this.#synth = new Synth(context);
    const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 3, ratio: 20, attack: 0.002 });
    limiter.connect(context.destination);
    this.#effects = new GainNode(context, { gain: 0 });
    this.#music = new GainNode(context, { gain: 0 });
    for (const bus of [this.#effects, this.#music]) bus.connect(limiter);
  }

  /** From 0 to 1. The curve makes a slider's steps sound even. */
  setVolumes(effects: number, music: number): void {
    const now = this.context.currentTime;
    this.#effects.gain.setTargetAtTime(effects ** 1.6, now, 0.01);
    this.#music.gain.setTargetAtTime(MUSIC_SHARE * music ** 1.6, now, 0.01);
  }

  play(effect: Effect): void {
    const now = this.context.currentTime;
    if (now - (this.#lastPlayed.get(effect) ?? -Infinity) < REPEAT_S) return;
    this.#lastPlayed.set(effect, now);
    const pitch = VARIED.includes(effect) ? 0.94 + 0.12 * Math.random() : 1;
    this.#synth.play(EFFECTS[effect], this.#effects, now + LEAD_S, pitch);
  }

  setTheme(theme: Theme | null): void {
    if (theme === this.#playing?.theme) return;
    this.#playing?.stop();
    this.#playing = theme && { theme, stop: this.#start(theme) };
  }

  /** Returns the function that fades it out. */
  #start(theme: Theme): () => void {
    const { context } = this;
    const fader = new GainNode(context);
    fader.connect(this.#music);
    const bars = compose(theme, Math.random);
    let nextBarS = context.currentTime + 0.4;
    const timer = setInterval(() => {
      if (nextBarS > context.currentTime + LOOK_AHEAD_S) return;
      nextBarS = Math.max(nextBarS, context.currentTime + LEAD_S);
      this.#synth.play(bars.next().value, fader, nextBarS);
      nextBarS += barMsOf(theme) / 1000;
    }, TICK_MS);
    return () => {
      clearInterval(timer);
      fader.gain.setTargetAtTime(0, context.currentTime, THEME_FADE_MS / 7000);
      setTimeout(() => fader.disconnect(), THEME_FADE_MS);
    };
  }
}
