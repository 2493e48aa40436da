import { type ComponentChildren, h, type VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { signal } from '@preact/signals';
import { parseFormatted, type TextNode } from '../../rules/questions/formatting.ts';
import { GAP_MARK } from '../../rules/questions/kinds/gaps.ts';
import { type Formula, splitMaths } from '../../rules/questions/maths.ts';
import './rich-text.css';

/** Indents, a list or a table, whose lines mean less once each is centred. */
const LAID_OUT = /\t|(\n|<br>)( {2}|• |\w{1,3}[.)] |\| )|(\n|<br>)[^\n|]{1,200} \| /;

const typesetter = signal<((formula: Formula, isLarge: boolean) => ComponentChildren) | null>(null);

function loadTypesetter(): void {
  import('./typeset.ts').then(
    ({ typeset }) => (typesetter.value = typeset),
    // Without it a formula shows as written, and the question can still be answered.
    () => undefined,
  );
}

interface RichTextProps {
  text: string;
  /** An answer stands alone, so its fractions have room to be full size. */
  isAnswer?: boolean;
  /** Draws what stands for `[[1]]` (place 0) and the marks after it. */
  drawGap?: (place: number) => VNode | null;
}

function Maths({ formula, isLarge }: { formula: Formula; isLarge: boolean }): VNode {
  const typeset = typesetter.value;
  useEffect(loadTypesetter, []);
  return (
    <span class="maths">
      {useMemo(() => typeset?.(formula, isLarge) ?? formula.source, [typeset, formula.source])}
    </span>
  );
}

/** Shows formatted text, with its maths. A browser's translator leaves it alone, since it may be a language test. */
export function RichText({ text, isAnswer = false, drawGap }: RichTextProps): VNode {
  const drawWords = (words: string): ComponentChildren =>
    drawGap
      ? words
          .split(GAP_MARK)
          .map((piece, index) => (index % 2 === 0 ? piece : (drawGap(Number(piece) - 1) ?? `[[${piece}]]`)))
      : words;

  function draw(node: TextNode, isCode: boolean): ComponentChildren {
    if (typeof node !== 'string')
      return h(
        node.tag,
        null,
        node.children.map((child) => draw(child, isCode || node.tag === 'code')),
      );
    if (isCode) return drawWords(node);
    return splitMaths(node).map((part) =>
      typeof part === 'string' ? drawWords(part) : <Maths formula={part} isLarge={isAnswer} />,
    );
  }

  return (
    <span
      class={`rich-text ${isAnswer ? 'is-answer' : ''} ${LAID_OUT.test(text) ? 'is-laid-out' : ''}`}
      translate={false}
    >
      {parseFormatted(text).map((node) => draw(node, false))}
    </span>
  );
}
