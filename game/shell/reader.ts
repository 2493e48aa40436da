import { signal } from '@preact/signals';

const tagOf = (language: string): string => language.toLowerCase().replace('_', '-');
const baseOf = (language: string): string | undefined => tagOf(language).split('-')[0];

/** Reads aloud with the device's own voices. A remote one would send the school's questions to its maker. */
export class Reader {
  readonly isReading = signal(false);
  readonly #synthesis = 'speechSynthesis' in window ? speechSynthesis : null;
  readonly #voices = signal<SpeechSynthesisVoice[]>([]);
  #last: SpeechSynthesisUtterance | null = null;

  constructor() {
    const list = (): void => {
      this.#voices.value = this.#synthesis?.getVoices().filter(({ localService }) => localService) ?? [];
    };
    list();
    this.#synthesis?.addEventListener('voiceschanged', list);
  }

  /** Calling it in a component subscribes to the voices, which arrive late. */
  voiceFor(language: string): SpeechSynthesisVoice | undefined {
    const voices = this.#voices.value.filter(({ lang }) => baseOf(lang) === baseOf(language));
    return (
      voices.find(({ lang }) => tagOf(lang) === tagOf(language)) ??
      voices.find((voice) => voice.default) ??
      voices[0]
    );
  }

  read(passages: string[], voice: SpeechSynthesisVoice): void {
    this.stop();
    for (const passage of passages) {
      const utterance = Object.assign(new SpeechSynthesisUtterance(passage), { voice, lang: voice.lang });
      utterance.onend = utterance.onerror = () => {
        if (utterance === this.#last) this.isReading.value = false;
      };
      this.#last = utterance;
      this.isReading.value = true;
      this.#synthesis?.speak(utterance);
    }
  }

  stop(): void {
    this.#last = null;
    this.isReading.value = false;
    this.#synthesis?.cancel();
  }
}
