import type { RefObject, VNode } from 'preact';
import { useContext, useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { NodeSelection } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import { useText } from '../../../../shell/shell.ts';
import { WRITING_TEXT } from '../../../../text/admin/writing.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { delimited, documentOf, formattedOf, schema, sourceOf, spanIn } from './document.ts';
import {
  BEHAVIOUR,
  breakLine,
  changedTo,
  endScript,
  stateOf,
  takenBy,
  toggled,
  toolsOf,
  withCursor,
} from './editing.tsx';
import { FormulaForm } from './formula-form.tsx';
import { isBlank, pieceOf, texOf } from './formula.ts';
import { mathsFault } from './maths-faults.ts';
import { type Target, TargetContext, type Tool, toolOf } from './tools.ts';
import './writing.css';

/** For tools that work on a box's formatted text. */
export interface BoxHandle {
  read: () => { text: string; selected: [start: number, end: number] };
  /** Takes the focus, with the cursor so far into the text. */
  write: (text: string, cursor: number) => void;
}

interface RichBoxProps {
  label: string;
  /** Formatted text. It changes only when the author changes it. */
  value: string;
  placeholder?: string;
  isInvalid?: boolean;
  describedBy?: string;
  handle?: RefObject<BoxHandle | null>;
  onInput: (formatted: string) => void;
  /** Without it Enter starts a line, as Shift+Enter always does. */
  onEnter?: () => void;
}

interface OpenFormula {
  at: number;
  source: string;
  isEmpty: boolean;
}

/** A text that is edited as it will be seen: bold is bold, and each formula is typeset and opens a form. */
export function RichBox(props: RichBoxProps): VNode {
  const { label, value, placeholder = '', isInvalid = false, describedBy, handle } = props;
  const text = useText(WRITING_TEXT);
  const target = useContext(TargetContext);
  const faultId = useId();
  const mount = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const [open, setOpen] = useState<OpenFormula | null>(null);
  const fault = useMemo(() => (open ? null : mathsFault(value)), [value, open]);
  const latest = useRef({ props, open, shown: value });
  Object.assign(latest.current, { props, open });

  function closeFormula(returns: boolean): void {
    const [view, closing] = [editor.current, latest.current.open];
    if (!view || !closing) return;
    const { at, isEmpty } = closing;
    setOpen((latest.current.open = null));
    view.dispatch(isEmpty ? view.state.tr.delete(at, at + 1) : withCursor(view.state.tr, at + 1));
    if (returns) view.focus();
  }

  function changeFormula(tex: string, isEmpty: boolean): void {
    const view = editor.current;
    if (!view || !open) return;
    const source = delimited(tex, open.source.startsWith('$$'));
    setOpen((latest.current.open = { ...open, isEmpty }));
    view.dispatch(view.state.tr.setNodeAttribute(open.at, 'source', source));
  }

  useLayoutEffect(() => {
    function use(tool: Tool): void {
      view.focus();
      if (tool !== 'fraction' && tool !== 'root') return void toggled(tool)(view.state, view.dispatch);
      const [at, end, selected] = takenBy(tool, view.state);
      const piece = pieceOf(tool, selected);
      const source = delimited(texOf([piece]), false);
      const inserted = view.state.tr.replaceWith(at, end, schema.nodes.formula.create({ source }));
      view.dispatch(withCursor(inserted, at + 1));
      if (isBlank(piece.parts[1] ?? [])) setOpen({ at, source, isEmpty: isBlank([piece]) });
    }
    function insert(sign: string): void {
      view.focus();
      view.dispatch(view.state.tr.insertText(sign));
    }
    const asTarget = (): Target => ({ tools: toolsOf(view.state), use, insert, focus: () => view.focus() });
    function edit(at: number): boolean {
      const node = view.state.doc.nodeAt(at);
      if (node?.type !== schema.nodes.formula) return false;
      setOpen({ at, source: sourceOf(node), isEmpty: false });
      return true;
    }
    const view: EditorView = new EditorView(
      { mount: mount.current as HTMLElement },
      {
        ...BEHAVIOUR,
        state: stateOf(value),
        dispatchTransaction(change) {
          view.updateState(view.state.apply(change));
          if (view.hasFocus()) target.value = asTarget();
          if (!change.docChanged) return;
          latest.current.shown = formattedOf(view.state.doc);
          latest.current.props.onInput(latest.current.shown);
        },
        handleDOMEvents: {
          focus() {
            closeFormula(false);
            target.value = asTarget();
          },
        },
        handleClickOn: (_view, _position, _node, at) => edit(at),
        handleKeyDown({ state, dispatch }, event) {
          const tool = toolOf(event);
          const { onEnter } = latest.current.props;
          if (tool) use(tool);
          else if (event.key !== 'Enter') return false;
          // The form saves.
          else if (event.ctrlKey || event.metaKey) return true;
          else if (state.selection instanceof NodeSelection) edit(state.selection.from);
          else if (onEnter && !event.shiftKey) onEnter();
          else if (!endScript(state, dispatch)) breakLine(state, dispatch);
          return true;
        },
      },
    );
    editor.current = view;
    if (handle) {
      handle.current = {
        read: ({ doc, selection } = view.state) => ({
          text: formattedOf(doc),
          selected: spanIn(doc, selection.from, selection.to),
        }),
        write(written, cursor) {
          const position = documentOf(written.slice(0, cursor)).content.size;
          view.dispatch(withCursor(changedTo(view.state, written), position));
          view.focus();
        },
      };
      target.value ??= asTarget();
    }
    return () => {
      if (target.peek()?.use === use) target.value = null;
      view.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    if (value === latest.current.shown) return;
    latest.current.shown = value;
    setOpen(null);
    // The rows may have moved, so undoing must not bring another's text here.
    editor.current?.updateState(stateOf(value));
  }, [value]);

  const described = [describedBy, fault && faultId].filter(Boolean).join(' ');
  useLayoutEffect(() => {
    editor.current?.setProps({
      attributes: {
        ...{ role: 'textbox', dir: 'auto', autocapitalize: props.onEnter ? 'off' : 'sentences' },
        ...{ 'aria-multiline': 'true', 'aria-label': label, 'aria-invalid': String(isInvalid) },
        ...(described && { 'aria-describedby': described }),
        ...(placeholder && !value && { 'aria-placeholder': placeholder }),
      },
    });
  }, [label, isInvalid, described, placeholder, value === '']);

  return (
    <div class="rich-box">
      <div ref={mount} />
      {open && (
        <FormulaForm
          key={open.at}
          tex={open.source.slice(2, -2)}
          onChange={changeFormula}
          onClose={closeFormula}
        />
      )}
      {fault && (
        <p id={faultId} class="maths-fault" role="status">
          <Icon name="warning" /> {text.faults[fault]}
        </p>
      )}
    </div>
  );
}
