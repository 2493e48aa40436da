import type { Label } from '../labels.ts';
import { type Line, unlabelled } from '../lines.ts';
import type { Styled } from '../styled.ts';
import { asks } from '../wording.ts';

/** A HEAD begins a question with a number or another label, and a PAIR is a row of a matching exercise. */
export type Role = 'HEAD' | 'OPTION' | 'PAIR' | 'ANSWER' | 'EXPLANATION' | 'HEADING' | 'FURNITURE' | 'TEXT';

/** A line of a test, and what it is for. */
export interface Part extends Line {
  role: Role;
  /** What follows its label or its cue, if its role has one. */
  rest: Styled;
}

export function settle(part: Part, role: Role, cue = part.label?.length ?? 0): void {
  part.role = role;
  part.rest = part.text.slice(cue);
}

/** Whether its role is still open, and it has such a label. */
export const isFree = (
  part: Part | undefined,
  ...families: Label['family'][]
): part is Part & { label: Label } =>
  part?.role === 'TEXT' && part.label !== null && families.includes(part.label.family);

export const isAsking = (part: Part): boolean => asks(unlabelled(part).text);
