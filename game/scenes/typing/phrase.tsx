import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useShell } from '../../shell/shell.ts';
import { PHRASE_ID } from '../../shell/typing-field.ts';
import type { Spot } from '../../stage/motion.ts';
import { useArea } from '../../ui/use-area.ts';
import './phrase.css';
import type { TypingPresenter } from './typing-presenter.ts';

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
function Letter({ presenter, index }: { presenter: TypingPresenter; index: number }): VNode {
  const { pendingAccent } = useShell().typingField;
  const state = useComputed(() => {
    const marks = presenter.marks.value;
    const mark = marks[index];
    if (mark) return mark.isRight ? 'right' : 'wrong';
    return index === marks.length ? 'current' : '';
  }).value;
  const hasGhost = useComputed(() => presenter.ghostIndex.value === index).value;
  const isCurrent = state === 'current';
  useLayoutEffect(() => {
    if (isCurrent) centreCurrentLine();
  }, [isCurrent]);
  return (
    <span class={`letter ${state}`} data-accent={(isCurrent && pendingAccent.value) || undefined}>
      {presenter.letters[index]}
      {hasGhost && <i class="ghost-caret" />}
    </span>
  );
}

export function Phrase({ presenter }: { presenter: TypingPresenter }): VNode {
  const { letters, run } = presenter;
  return (
    <>
      <p class="unseen" id={PHRASE_ID} lang={run.phrase.language} translate={false}>
        {run.phrase.text}
      </p>
      <div
        class={`phrase-lines ${letters.length > SHORT_PHRASE ? 'lengthy' : ''}`}
        lang={run.phrase.language}
        translate={false}
        aria-hidden="true"
        ref={useArea<HTMLDivElement>(centreCurrentLine)}
      >
        <p>
          {wordsOf(letters).map((word) => (
            <span class="word" key={word[0]}>
              {word.map((index) => (
                <Letter key={index} presenter={presenter} index={index} />
              ))}
            </span>
          ))}
        </p>
      </div>
    </>
  );
}
