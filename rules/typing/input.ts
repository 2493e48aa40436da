import { lettersOf } from './letters.ts';

/** What a text field reports. `value` is its whole text at that moment, with the caret at the end. */
export type FieldEvent =
  | { type: 'keydown'; repeat: boolean }
  | { type: 'keyup' }
  | { type: 'input'; inputType: string; data: string | null; isComposing: boolean; value: string }
  | { type: 'compositionend'; data: string; value: string };

const TYPED = ['insertText', 'insertCompositionText', 'insertFromComposition'];

/**
 * A composition of signs alone is a dead key's, except for those that a phone's keyboard starts a word with.
 * Inside a word, an apostrophe is just an apostrophe.
 */
const PENDING = /^[^\p{Ll}\p{Lu}\p{Lo}\p{N}\s¿¡«“(]+$|[´`¨^~ˆ˜]$/u;

/** One character, perhaps after a dead key that did not combine with it. */
const ONE_KEY = /^[´`¨^~ˆ˜'"]?\P{Cc}\p{M}*$/u;

/** Not paste, drop, undo or autocorrect. */
export const isTyped = (inputType: string): boolean => TYPED.includes(inputType);

/**
 * Turns a field's events into letters. Browsers disagree on the order and the number of events for one key,
 * but not on the text that results, so a letter counts when it makes that text longer.
 */
export class InputDecoder {
  /** An accent that waits for its letter. */
  pending = '';
  #seen = '';
  #isHeld = false;

  read(event: FieldEvent): string[] {
    switch (event.type) {
      case 'keydown':
      case 'keyup':
        this.#isHeld = event.type === 'keydown' && event.repeat;
        return [];
      case 'compositionend':
        this.pending = '';
        // Firefox may not have written the result yet; its `input` follows.
        return event.data && event.value.endsWith(event.data) ? this.#follow(event.value) : [];
      case 'input': {
        const { inputType, data, isComposing, value } = event;
        // Safari takes a composition out, only to put it back as final text.
        if (inputType === 'deleteCompositionText') return [];
        const isOpen = isComposing && inputType === 'insertCompositionText';
        this.pending = isOpen ? (PENDING.exec(data ?? '')?.[0] ?? '') : '';
        const letters = this.#follow(value.slice(0, value.length - this.pending.length));
        return isTyped(inputType) ? letters : [];
      }
    }
  }

  #follow(value: string): string[] {
    const before = this.#seen;
    const after = (this.#seen = value.normalize('NFC'));
    if (this.#isHeld || before.startsWith(after)) return [];
    const added = after.startsWith(before) ? after.slice(before.length) : '';
    if (ONE_KEY.test(added)) return lettersOf(added);
    // The keyboard rewrote or completed a word. Only the space that set it off was typed.
    return after.endsWith(' ') && !before.endsWith(' ') ? [' '] : [];
  }
}
