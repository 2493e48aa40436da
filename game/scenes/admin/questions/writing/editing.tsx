// How ProseMirror behaves in a box.
import { render } from 'preact';
import { selectAll, toggleMark } from 'prosemirror-commands';
import { history, redo, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import { Fragment, type Mark, type Node, Slice } from 'prosemirror-model';
import { type Command, EditorState, Plugin, TextSelection, type Transaction } from 'prosemirror-state';
import type { EditorProps, NodeView } from 'prosemirror-view';
import 'prosemirror-view/style/prosemirror.css';
import { escapeText } from '../../../../../rules/questions/formatting.ts';
import { splitMaths } from '../../../../../rules/questions/maths.ts';
import { RichText } from '../../../../questions/rich-text.tsx';
import { documentOf, nodesOfPlain, schema, sourceOf } from './document.ts';
import { formulaFault } from './maths-faults.ts';
import { cleanHtml } from './pasted-html.ts';
import type { Target, Tool } from './tools.ts';

const { strong, em, sup, sub } = schema.marks;
const MARKS = { bold: strong, italic: em, power: sup, subscript: sub };

const marksAt = ({ storedMarks, selection }: EditorState): readonly Mark[] =>
  storedMarks ?? selection.$from.marks();

export function toolsOf(state: EditorState): Target['tools'] {
  const { from, to, empty } = state.selection;
  const marked = Object.entries(MARKS).map(([tool, mark]) => [
    tool,
    empty ? Boolean(mark.isInSet(marksAt(state))) : state.doc.rangeHasMark(from, to, mark),
  ]);
  return { fraction: false, root: false, ...(Object.fromEntries(marked) as Target['tools']) };
}

export const toggled = (tool: Exclude<Tool, 'fraction' | 'root'>): Command => toggleMark(MARKS[tool]);

/** The power or subscript at whose end the cursor is. */
function endingScript(state: EditorState): Mark | undefined {
  const script = marksAt(state).find(({ type }) => type === sup || type === sub);
  return script?.isInSet(state.doc.nodeAt(state.selection.to)?.marks ?? []) ? undefined : script;
}

/** Goes back to the line, as Enter does from a fraction or a root. */
export const endScript: Command = (state, dispatch) => {
  const script = endingScript(state);
  if (script) dispatch?.(state.tr.removeStoredMark(script));
  return script !== undefined;
};

export const breakLine: Command = (state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(schema.nodes.br.create()).scrollIntoView());
  return true;
};

/** What a new formula takes the place of: the selection, or a fraction such as `3/4` that has just been typed. */
export function takenBy(
  tool: 'fraction' | 'root',
  { doc, selection }: EditorState,
): [number, number, string] {
  const { from, to, empty, $from } = selection;
  const typed = empty && tool === 'fraction' && /(?<![\d.,/])\d+\/\d+$/.exec($from.nodeBefore?.text ?? '');
  if (typed) return [from - typed[0].length, to, typed[0]];
  const { childCount, firstChild } = doc.cut(from, to);
  // Taking a power or another formula as plain text would change it.
  return childCount === 1 && firstChild?.text ? [from, to, firstChild.text] : [to, to, ''];
}

/** Changes only what differs, so that the cursor and the history stay. */
export function changedTo({ tr, doc }: EditorState, formatted: string): Transaction {
  const next = documentOf(formatted);
  const start = doc.content.findDiffStart(next.content);
  const ends = doc.content.findDiffEnd(next.content);
  if (start === null || !ends) return tr;
  const overlap = Math.max(0, start - Math.min(ends.a, ends.b));
  return tr.replace(start, ends.a + overlap, next.slice(start, ends.b + overlap));
}

export const withCursor = (tr: Transaction, position: number): Transaction =>
  tr.setSelection(TextSelection.create(tr.doc, Math.min(position, tr.doc.content.size)));

/** TeX that is typed or pasted between its delimiters becomes a formula. */
const typedFormulas = new Plugin({
  appendTransaction(changes, _before, { doc, selection, tr }) {
    if (!changes.some(({ docChanged }) => docChanged)) return null;
    // What comes next tells a formula's last dollar from a price's.
    if (selection.$from.nodeBefore?.text?.endsWith('$')) return null;
    doc.forEach(({ text = '', marks, nodeSize }, at) => {
      const nodes = nodesOfPlain(text, marks);
      if (nodes.some(({ isText }) => !isText))
        tr.replaceWith(tr.mapping.map(at), tr.mapping.map(at + nodeSize), nodes);
    });
    return tr.docChanged ? tr : null;
  },
});

export function stateOf(formatted: string): EditorState {
  const doc = documentOf(formatted);
  const keys = keymap({ 'Mod-z': undo, 'Mod-y': redo, 'Shift-Mod-z': redo, 'Mod-a': selectAll });
  return EditorState.create({
    doc,
    selection: TextSelection.atEnd(doc),
    plugins: [history(), keys, typedFormulas],
  });
}

function chip(formatted: string, className: string): NodeView {
  const dom = Object.assign(document.createElement('span'), { className });
  render(<RichText text={formatted} />, dom);
  return { dom, ignoreMutation: () => true, destroy: () => render(null, dom) };
}

function formulaChip(node: Node): NodeView {
  const formula = splitMaths(sourceOf(node)).find((part) => typeof part !== 'string');
  const fault = formula && formulaFault(formula);
  const shown = fault === 'EMPTY_PART' ? sourceOf(node).replaceAll('{}', '{\\square}') : sourceOf(node);
  return chip(escapeText(shown), fault ? 'formula-chip broken' : 'formula-chip');
}

export const BEHAVIOUR: EditorProps = {
  nodeViews: { formula: formulaChip, nested: (node) => chip(sourceOf(node), '') },
  transformPastedHTML: cleanHtml,
  clipboardTextParser: (text, $at) =>
    new Slice(Fragment.fromArray(nodesOfPlain(text.replace(/\r\n?/g, '\n'), $at.marks())), 0, 0),
  clipboardTextSerializer: ({ content }) =>
    content.textBetween(0, content.size, '', (leaf) =>
      leaf.type === schema.nodes.br ? '\n' : sourceOf(leaf),
    ),
  // A space at the end of a power or a subscript goes back to the line.
  handleTextInput({ state, dispatch }, from, to, typed) {
    const script = endingScript(state);
    if (typed !== ' ' || !script) return false;
    dispatch(state.tr.replaceWith(from, to, schema.text(' ', script.removeFromSet(marksAt(state)))));
    return true;
  },
};
