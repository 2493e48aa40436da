import type { VNode } from 'preact';
import { useText } from '../shell/shell.ts';
import { QUESTION_TEXT } from '../text/questions.ts';
import { Enlarge } from './picture.tsx';
import { RichText } from './rich-text.tsx';

/** A text to read first. It scrolls by itself, so that a long one leaves the answer in reach. */
export function Passage({ text, language }: { text: string; language: string }): VNode {
  const { passage, enlargePassage } = useText(QUESTION_TEXT);
  const words = (
    <p class="passage-words" lang={language}>
      <RichText text={text} />
    </p>
  );
  return (
    <div class="passage">
      <div role="group" aria-label={passage} tabIndex={0}>
        {words}
      </div>
      <Enlarge label={enlargePassage} title={passage}>
        <div role="group" aria-label={passage} tabIndex={0}>
          {words}
        </div>
      </Enlarge>
    </div>
  );
}
