import { type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import type { Shape } from './formula.ts';

export type Tool = 'bold' | 'italic' | Shape;

/** Each is pressed with Ctrl, or ⌘. */
export const TOOL_KEYS: Record<Tool, string> = {
  bold: 'b',
  italic: 'i',
  fraction: '/',
  power: '.',
  subscript: ',',
  root: 'm',
};
export const TOOLS = Object.keys(TOOL_KEYS) as Tool[];

export const toolOf = ({ ctrlKey, metaKey, altKey, key }: KeyboardEvent): Tool | undefined =>
  (ctrlKey || metaKey) && !altKey ? TOOLS.find((tool) => TOOL_KEYS[tool] === key.toLowerCase()) : undefined;

/** Wherever the author last typed, which is where the toolbar writes. */
export interface Target {
  /** Those that it takes, and whether each is on. */
  tools: Partial<Record<Tool, boolean>>;
  use: (tool: Tool) => void;
  insert: (sign: string) => void;
  focus: () => void;
}

export const TargetContext = createContext<Signal<Target | null>>(signal(null));

/** A field of plain text takes only signs. */
export const plainTarget = (field: HTMLInputElement | HTMLTextAreaElement): Target => ({
  tools: {},
  use: () => undefined,
  insert(sign) {
    field.focus();
    field.setRangeText(sign, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  },
  focus: () => field.focus(),
});
