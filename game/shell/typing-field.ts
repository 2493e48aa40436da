import { signal } from '@preact/signals';
import { type FieldEvent, InputDecoder, isTyped } from '../../rules/typing/input.ts';

export const PHRASE_ID = 'typing-phrase';

const ATTRIBUTES = {
  class: 'typing-field',
  autocomplete: 'off',
  autocorrect: 'off',
  autocapitalize: 'none',
  spellcheck: 'false',
  writingsuggestions: 'false',
  'aria-describedby': PHRASE_ID,
};

/** The field that a phrase is typed into. It outlives the countdown, so that a phone's keyboard stays up. */
export class TypingField {
  readonly hasFocus = signal(false);
  readonly capsLock = signal(false);
  readonly pendingAccent = signal('');
  readonly #input = document.createElement('input');
  #decoder = new InputDecoder();
  #onLetter: ((letter: string) => void) | null = null;

  constructor() {
    const input = this.#input;
    for (const [name, value] of Object.entries(ATTRIBUTES)) input.setAttribute(name, value);
    input.addEventListener('focus', () => (this.hasFocus.value = true));
    input.addEventListener('blur', () => (this.hasFocus.value = false));
    for (const type of ['keydown', 'keyup'] as const)
      input.addEventListener(type, ({ repeat }) => this.#read({ type, repeat }));
    // On every screen, so that the press of Play already tells.
    for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove'] as const)
      addEventListener(type, (event) => this.#readCapsLock(event), { capture: true, passive: true });
    input.addEventListener('beforeinput', (event) => {
      // Deleting is let through: an Android keyboard loses its place otherwise.
      if (!isTyped(event.inputType) && !event.inputType.startsWith('delete')) event.preventDefault();
      if (!event.isComposing) this.#keepCaretAtEnd();
    });
    input.addEventListener('compositionstart', () => this.#keepCaretAtEnd());
    input.addEventListener('input', (event) => {
      if (!(event instanceof InputEvent)) return;
      const { inputType, data, isComposing } = event;
      this.#read({ type: 'input', inputType, data, isComposing, value: input.value });
    });
    input.addEventListener('compositionend', ({ data }) =>
      this.#read({ type: 'compositionend', data, value: input.value }),
    );
  }

  open(label: string, { takesFocus = true } = {}): void {
    this.#input.setAttribute('aria-label', label);
    if (this.#input.isConnected) return;
    this.#clear();
    document.body.prepend(this.#input);
    if (takesFocus) this.focus();
  }

  close(): void {
    this.#input.remove();
    this.hasFocus.value = false;
  }

  focus(): void {
    this.#input.focus({ preventScroll: true });
  }

  /** Whatever was typed before counts for nothing. Returns the way to stop listening. */
  listen(onLetter: (letter: string) => void): () => void {
    if (this.#decoder.pending) this.#clear();
    this.#onLetter = onLetter;
    return () => (this.#onLetter = null);
  }

  /** A touch knows nothing of the keyboard, and nor does the `keydown` that a browser makes up when it fills in a form. */
  #readCapsLock(event: Event): void {
    if (event instanceof KeyboardEvent || (event instanceof PointerEvent && event.pointerType === 'mouse'))
      this.capsLock.value = event.getModifierState('CapsLock');
  }

  #read(event: FieldEvent): void {
    for (const letter of this.#decoder.read(event)) this.#onLetter?.(letter);
    this.pendingAccent.value = this.#decoder.pending;
  }

  #keepCaretAtEnd(): void {
    const { length } = this.#input.value;
    if (this.#input.selectionStart !== length) this.#input.setSelectionRange(length, length);
  }

  #clear(): void {
    this.#input.value = '';
    this.#decoder = new InputDecoder();
    this.pendingAccent.value = '';
  }
}
