import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { rareKeysOf } from '../../../rules/typing/keyboard.ts';
import { plainKey } from '../../../rules/typing/letters.ts';
import type { Mark } from '../../../rules/typing/run.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { PHRASE_ID } from '../../shell/typing-field.ts';
import type { Spot } from '../../stage/motion.ts';
import { TYPING_TEXT } from '../../text/typing.ts';
import { useArea } from '../use-area.ts';
import './phrase.css';

/** A phrase, and whoever is typing it. */
export interface Typist {
  readonly phrase: { text: string; language: string };
  readonly letters: readonly string[];
  readonly marks: ReadonlySignal<readonly Mark[]>;
  /** The letter that a ghost's caret is on. */
  readonly ghostIndex?: ReadonlySignal<number | null>;
  type(character: string): void;
}

/** What one line holds on a phone. Of any more, the next ones are shown. */
const MOST_KEYS = 5;

/** What two lines of the large letters hold. */
const SHORT_PHRASE = 80;

const currentLetter = (): HTMLElement | null => document.querySelector('.typing-desk .letter.current');

export function currentLetterSpot(): Spot {
  const { left, top, width } = currentLetter()?.getBoundingClientRect() ?? new DOMRect();
  return { x: left + width / 2, y: top };
}

function centreCurrentLine(): void {
  const letter = currentLetter();
  const lines = letter?.offsetParent;
  if (lines) lines.scrollTop = letter.offsetTop - (lines.clientHeight - letter.offsetHeight) / 2;
}

/** The indices of each word's letters, with the space after it. A no-break space ends no word. */
function wordsOf(letters: readonly string[]): number[][] {
  const words: number[][] = [];
  letters.forEach((_, index) => {
    if (index === 0 || letters[index - 1] === ' ') words.push([]);
    words.at(-1)?.push(index);
  });
  return words;
}

/** Each letter follows its own state, so that a key redraws two of them and not the phrase. */
function Letter({ typist, index }: { typist: Typist; index: number }): VNode {
  const { pendingAccent } = useShell().typingField;
  const state = useComputed(() => {
    const marks = typist.marks.value;
    const mark = marks[index];
    if (mark) return mark.isRight ? 'right' : 'wrong';
    return index === marks.length ? 'current' : '';
  }).value;
  const hasGhost = useComputed(() => typist.ghostIndex?.value === index).value;
  const isCurrent = state === 'current';
  useLayoutEffect(() => {
    if (isCurrent) centreCurrentLine();
  }, [isCurrent]);
  return (
    <span class={`letter ${state}`} data-accent={(isCurrent && pendingAccent.value) || undefined}>
      {typist.letters[index]}
      {hasGhost && <i class="ghost-caret" />}
    </span>
  );
}

export function Phrase({ typist }: { typist: Typist }): VNode {
  const { letters, phrase } = typist;
  return (
    <>
      <p class="unseen" id={PHRASE_ID} lang={phrase.language} translate={false}>
        {phrase.text}
      </p>
      <div
        class={`phrase-lines ${letters.length > SHORT_PHRASE ? 'lengthy' : ''}`}
        lang={phrase.language}
        translate={false}
        aria-hidden="true"
        ref={useArea<HTMLDivElement>(centreCurrentLine)}
      >
        <p>
          {wordsOf(letters).map((word) => (
            <span class="word" key={word[0]}>
              {word.map((index) => (
                <Letter key={index} typist={typist} index={index} />
              ))}
            </span>
          ))}
        </p>
      </div>
    </>
  );
}

/** The keys that the keyboard at hand may lack. */
export function RareKeys({ typist }: { typist: Typist }): VNode | null {
  const { rareKeys } = useText(TYPING_TEXT);
  const { letters, marks, phrase } = typist;
  const all = useMemo(() => rareKeysOf(letters, phrase.language), [typist]);
  const toCome = [...new Set(letters.slice(marks.value.length).map(plainKey))].filter((key) =>
    all.includes(key),
  );
  const keys = all.length > MOST_KEYS ? toCome.slice(0, MOST_KEYS) : all;
  if (keys.length === 0) return null;
  return (
    <div class="rare-keys" role="group" aria-label={rareKeys}>
      {keys.map((key) => (
        <button
          type="button"
          class="raised"
          key={key}
          tabIndex={key === toCome[0] ? 0 : -1}
          onClick={() => typist.type(key)}
        >
          {key}
        </button>
      ))}
    </div>
  );
}
