import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useText } from '../../../../shell/shell.ts';
import { WRITING_TEXT } from '../../../../text/admin/writing.ts';
import { Button } from '../../../../ui/button.tsx';
import {
  isBlank,
  type Path,
  type Piece,
  pieceOf,
  readTex,
  replacedAt,
  type Row,
  type Shape,
  texOf,
} from './formula.ts';
import { plainTarget, TargetContext, toolOf } from './tools.ts';

const SHAPES = { fraction: false, power: false, subscript: false, root: false };
const TYPED_SHAPES: Record<string, Shape> = { '^': 'power', _: 'subscript' };

const fieldsIn = (within: Element | null): HTMLInputElement[] => [
  ...(within?.querySelectorAll('input') ?? []),
];
const isWaiting = (field: HTMLInputElement): boolean => field.required && field.value.trim() === '';

function moveTo(field: HTMLInputElement | null | undefined, cursor = field?.value.length ?? 0): void {
  field?.focus();
  field?.setSelectionRange(cursor, cursor);
}

interface PartsProps {
  initial: Row;
  onChange: (tex: string, isEmpty: boolean) => void;
  onDone: () => void;
}

/** A field for each part, laid out as the formula is. */
function Parts({ initial, onChange, onDone }: PartsProps): VNode {
  const text = useText(WRITING_TEXT);
  const target = useContext(TargetContext);
  const [formula, setFormula] = useState(initial);
  const latest = useRef(formula);
  const root = useRef<HTMLDivElement>(null);
  const afterDrawing = useRef<(() => void) | null>(() => {
    const fields = fieldsIn(root.current);
    moveTo(fields.find(isWaiting) ?? fields.find(({ value }) => value) ?? fields[0]);
  });
  useLayoutEffect(() => {
    afterDrawing.current?.();
    afterDrawing.current = null;
  });
  const at = (path: Path): Element | null =>
    root.current?.querySelector(`[data-at="${path.join()}"]`) ?? null;
  const beside = (path: Path, step: number): Path => [...path.slice(0, -1), (path.at(-1) ?? 0) + step];

  function replace(path: Path, items: Row): void {
    latest.current = replacedAt(latest.current, path, items);
    setFormula(latest.current);
    onChange(texOf(latest.current), isBlank(latest.current));
  }
  function add(shape: Shape, path: Path, field: HTMLInputElement): void {
    const { value, selectionStart: from, selectionEnd: to } = field;
    const piece = pieceOf(shape, value.slice(from ?? 0, to ?? 0));
    afterDrawing.current = () =>
      moveTo(fieldsIn(at(beside(path, 1))).find(isWaiting) ?? (at(beside(path, 2)) as HTMLInputElement), 0);
    replace(path, [value.slice(0, from ?? 0), piece, value.slice(to ?? 0)]);
  }
  function remove(path: Path): void {
    const before = at(beside(path, -1)) as HTMLInputElement;
    const cursor = before.value.length;
    afterDrawing.current = () => moveTo(before, cursor);
    replace(path, []);
  }

  /** What a key does, if it does more than type. */
  function actionOf(
    event: KeyboardEvent,
    path: Path,
    field: HTMLInputElement,
    inside?: Piece,
  ): (() => unknown) | null {
    const { key, ctrlKey, metaKey } = event;
    const fields = fieldsIn(root.current);
    const place = fields.indexOf(field);
    const [isAtStart, isAtEnd] = [field.selectionEnd === 0, field.selectionStart === field.value.length];
    const tool = toolOf(event) ?? TYPED_SHAPES[key];
    if (tool) return () => tool !== 'bold' && tool !== 'italic' && add(tool, path, field);
    if (ctrlKey || metaKey) return null;
    const waiting = fields.slice(place + 1).find(isWaiting);
    if (key === 'Enter') return waiting ? () => moveTo(waiting) : onDone;
    if (inside?.shape === 'fraction' && ['/', 'ArrowDown', 'ArrowUp'].includes(key)) {
      const part = key === 'ArrowUp' ? 0 : 1;
      if (part !== path.at(-2)) return () => moveTo(at([...path.slice(0, -2), part, 0]) as HTMLInputElement);
    }
    if (key === 'ArrowLeft' && isAtStart) return () => moveTo(fields[place - 1]);
    if (key === 'ArrowRight' && isAtEnd) return () => moveTo(fields[place + 1], 0);
    if (key !== 'Backspace' || !isAtStart) return null;
    return inside && isBlank([inside]) ? () => remove(path.slice(0, -2)) : () => moveTo(fields[place - 1]);
  }

  function drawRow(row: Row, within: Path, name: string, inside?: Piece): VNode[] {
    const isIndex = inside?.shape === 'root' && within.at(-1) === 0;
    return row.map((one, place) => {
      const path = [...within, place];
      if (typeof one !== 'string')
        return (
          <span key={place} class={`formula-piece ${one.shape}`} data-at={path.join()}>
            {one.parts.map((part, index) => (
              <span key={index}>
                {drawRow(part, [...path, index], text.parts[one.shape][index] ?? '', one)}
              </span>
            ))}
          </span>
        );
      return (
        <input
          key={place}
          data-at={path.join()}
          aria-label={place === 0 ? name : text.continued(name)}
          required={inside && row.length === 1 && !isIndex}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="next"
          style={{ '--letters': one.length }}
          value={one}
          onInput={({ currentTarget }) => replace(path, [currentTarget.value])}
          onFocus={({ currentTarget: field }) => {
            target.value = {
              ...plainTarget(field),
              tools: SHAPES,
              use: (tool) => add(tool as Shape, path, field),
            };
          }}
          onKeyDown={(event) => {
            const action = event.isComposing ? null : actionOf(event, path, event.currentTarget, inside);
            if (!action) return;
            event.preventDefault();
            action();
          }}
        />
      );
    });
  }
  return (
    <div ref={root} class="formula-parts" dir="ltr">
      {drawRow(formula, [], text.formula)}
    </div>
  );
}

/** For a formula that the buttons could not have written. */
function Source({ tex, onChange, onDone }: Omit<PartsProps, 'initial'> & { tex: string }): VNode {
  const text = useText(WRITING_TEXT);
  const target = useContext(TargetContext);
  const [typed, setTyped] = useState(tex);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <textarea
      ref={field}
      aria-label={text.source}
      autocapitalize="off"
      spellcheck={false}
      value={typed}
      onFocus={({ currentTarget }) => (target.value = plainTarget(currentTarget))}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onChange(value, value.trim() === '');
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        onDone();
      }}
    />
  );
}

interface FormulaFormProps extends Pick<PartsProps, 'onChange'> {
  tex: string;
  /** `returns` says that the cursor goes back to the text, as it does unless the author has gone elsewhere. */
  onClose: (returns: boolean) => void;
}

/** Every key changes the formula in its text, so closing the form in any way loses nothing. */
export function FormulaForm({ tex, onChange, onClose }: FormulaFormProps): VNode {
  const text = useText(WRITING_TEXT);
  const [row] = useState(() => readTex(tex));
  const editing = { onChange, onDone: () => onClose(true) };
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    onClose(true);
  }
  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof Element && !relatedTarget.closest('.formula-form, .writing-tools'))
      onClose(false);
  }
  return (
    <div
      class="formula-form"
      role="group"
      aria-label={text.editFormula}
      tabIndex={-1}
      {...{ onKeyDown, onFocusOut }}
    >
      {row ? <Parts initial={row} {...editing} /> : <Source tex={tex} {...editing} />}
      <Button onClick={editing.onDone}>{text.done}</Button>
      <p class="admin-note">{row ? text.formulaNote : text.sourceNote}</p>
    </div>
  );
}
