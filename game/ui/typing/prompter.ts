import { languageOf } from '../../../rules/locale.ts';
import type { Mark } from '../../../rules/typing/run.ts';
import type { Shell } from '../../shell/shell.ts';
import { TYPING_TEXT } from '../../text/typing.ts';

const HESITATION_MS = 2_500;

/**
 * Tells a screen reader what the eye sees on the scroll: the phrase, each word as it comes up, a word's first
 * mistake, and after a pause the very letter that is due, since speech drops capitals and punctuation.
 */
export class Prompter {
  #timer: number | undefined;
  #hasWordFailed = false;

  constructor(
    private readonly shell: Shell,
    private readonly letters: readonly string[],
    private readonly language: string,
  ) {}

  begin(): void {
    this.shell.announce(this.#text.prompt);
    this.shell.announce(this.letters.join(''), this.language);
    this.#awaitLetter(0);
  }

  /** For a phrase that has been heard already. */
  resume(next: number): void {
    this.#sayWord(next);
    this.#awaitLetter(next);
  }

  /** `next` is the index of the letter now due. */
  follow({ letter, isRight }: Mark, next: number): void {
    if (!isRight && !this.#hasWordFailed) this.shell.announce(this.#text.missed(this.#nameOf(letter)));
    this.#hasWordFailed = letter !== ' ' && (this.#hasWordFailed || !isRight);
    if (letter === ' ') this.#sayWord(next);
    this.#awaitLetter(next);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  get #text(): typeof TYPING_TEXT.en {
    return TYPING_TEXT[languageOf(this.shell.preferences.locale.peek())];
  }

  #sayWord(from: number): void {
    this.shell.announce(this.letters.slice(from).join('').split(' ')[0] ?? '', this.language);
  }

  #awaitLetter(index: number): void {
    this.close();
    const letter = this.letters[index];
    if (letter === undefined) return;
    this.#timer = window.setTimeout(
      () => this.shell.announce(this.#text.due(this.#nameOf(letter))),
      HESITATION_MS,
    );
  }

  #nameOf(letter: string): string {
    const { signs, capital } = this.#text;
    const name = Object.entries(signs).find(([written]) => written.includes(letter))?.[1];
    return name ?? (letter === letter.toLowerCase() ? letter : capital(letter));
  }
}
