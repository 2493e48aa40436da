import { type ComponentChildren, h, type VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { signal } from '@preact/signals';
import { parseFormatted, type TextNode } from '../../rules/questions/formatting.ts';
import { type Formula, splitMaths } from '../../rules/questions/maths.ts';
import './rich-text.css';

const typesetter = signal<((formula: Formula) => ComponentChildren) | null>(null);

function loadTypesetter(): void {
  import('./typeset.ts').then(
    ({ typeset }) => (typesetter.value = typeset),
    // Without it a formula shows as written, and the question can still be answered.
    () => undefined,
  );
}

function Maths({ formula }: { formula: Formula }): VNode {
  const typeset = typesetter.value;
  useEffect(loadTypesetter, []);
  return (
    <span class="maths">
      {useMemo(() => typeset?.(formula) ?? formula.source, [typeset, formula.source])}
    </span>
  );
}

function draw(node: TextNode, isCode: boolean): ComponentChildren {
  if (typeof node !== 'string')
    return h(
      node.tag,
      null,
      node.children.map((child) => draw(child, isCode || node.tag === 'code')),
    );
  if (isCode) return node;
  return splitMaths(node).map((part) => (typeof part === 'string' ? part : <Maths formula={part} />));
}

/** Shows formatted text, with its maths. */
export function RichText({ text }: { text: string }): VNode {
  return <span class="rich-text">{parseFormatted(text).map((node) => draw(node, false))}</span>;
}
