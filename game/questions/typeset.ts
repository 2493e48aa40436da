import { ElementType, parseDocument } from 'htmlparser2';
import katex from 'katex';
import 'katex/dist/katex.min.css';
import { type ComponentChildren, h } from 'preact';
import type { Formula } from '../../rules/questions/maths.ts';

type Markup = ReturnType<typeof parseDocument>['children'][number];

// KaTeX's own DOM has style attributes, which the Content-Security-Policy refuses. Preact sets them as properties.
function toNode(markup: Markup): ComponentChildren {
  if (markup.type === ElementType.Text) return markup.data;
  return markup.type === ElementType.Tag ? h(markup.name, markup.attribs, markup.children.map(toNode)) : null;
}

/** Null when it is not valid TeX. */
export function typeset({ tex, isDisplay }: Formula, isLarge: boolean): ComponentChildren {
  try {
    // Moodle authors write $$ in the middle of a sentence, so it is full size but keeps to its line.
    const style = isLarge || isDisplay ? '\\displaystyle ' : '';
    const markup = katex.renderToString(style + tex, { strict: false, maxSize: 10 });
    return parseDocument(markup, { xmlMode: true }).children.map(toNode);
  } catch {
    return null;
  }
}
