import type { Voice } from './voice.ts';

/** A voice dies away to this share of its loudness, and is then faded out so as not to click. */
const TAIL = 0.004;
const FADE_S = 0.01;

/** Takes the buzz off a sawtooth. */
const MELLOW_HZ = 1500;

/** Turns voices into Web Audio nodes, each of which disconnects when its voice ends. */
export class Synth {
  readonly #noise: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    const { sampleRate } = context;
    this.#noise = context.createBuffer(1, sampleRate, sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  }

  play(voices: readonly Voice[], output: AudioNode, atS: number, pitch = 1): void {
    for (const voice of voices) this.#start(voice, output, atS + voice.atMs / 1000, pitch);
  }

  #start(voice: Voice, output: AudioNode, startS: number, pitch: number): void {
    const { context } = this;
    const { wave, hz, toHz = hz, gain } = voice;
    const peakS = startS + voice.attackMs / 1000;
    const endS = peakS + voice.decayMs / 1000;

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, startS);
    envelope.gain.linearRampToValueAtTime(gain, peakS);
    envelope.gain.exponentialRampToValueAtTime(gain * TAIL, endS);
    envelope.gain.linearRampToValueAtTime(0, endS + FADE_S);

    const tune = ({ frequency }: OscillatorNode | BiquadFilterNode) => {
      frequency.setValueAtTime(hz * pitch, startS);
      if (toHz !== hz) frequency.exponentialRampToValueAtTime(toHz * pitch, endS);
    };
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const chain: AudioNode[] = [source];
    if (source instanceof OscillatorNode) tune(source);
    else {
      const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.1 });
      tune(band);
      chain.push(band);
    }
    if (wave === 'sawtooth') chain.push(new BiquadFilterNode(context, { frequency: MELLOW_HZ }));
    chain.push(envelope);

    chain.forEach((node, i) => node.connect(chain[i + 1] ?? output));
    source.onended = () => chain.forEach((node) => node.disconnect());
    source.start(startS);
    source.stop(endS + FADE_S);
  }
}
