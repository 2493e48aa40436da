import { parseFormatted, type TextNode } from '../../../../../rules/questions/formatting.ts';
import { type Formula, splitMaths } from '../../../../../rules/questions/maths.ts';
import { typeset } from '../../../../questions/typeset.ts';
import { isBlank, readTex, type Row } from './formula.ts';

export type MathsFault = 'UNREADABLE' | 'EMPTY_PART' | 'UNCLOSED';

const STRAY_TEX = /\\[()]|\\(?:[dt]?frac|sqrt)\s*[{[]/;

const hasEmptyPart = (row: Row): boolean =>
  row.some(
    (one) =>
      typeof one !== 'string' &&
      // A root needs no index.
      one.parts.slice(Number(one.shape === 'root')).some((part) => isBlank(part) || hasEmptyPart(part)),
  );

export function formulaFault(formula: Formula): MathsFault | null {
  if (typeset(formula, false) === null) return 'UNREADABLE';
  return hasEmptyPart(readTex(formula.tex) ?? []) ? 'EMPTY_PART' : null;
}

function faultsOf(node: TextNode): (MathsFault | null)[] {
  if (typeof node !== 'string') return node.tag === 'code' ? [] : node.children.flatMap(faultsOf);
  return splitMaths(node).map((part) =>
    typeof part === 'string' ? (STRAY_TEX.test(part) ? 'UNCLOSED' : null) : formulaFault(part),
  );
}

/** The first reason why a pupil would not see the maths of a formatted text as it was meant. */
export const mathsFault = (formatted: string): MathsFault | null =>
  parseFormatted(formatted).flatMap(faultsOf).find(Boolean) ?? null;
