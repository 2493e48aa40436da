import type { DocumentLine } from '../../../rules/paste/index.ts';

/** It gets its number once the document's order is known. */
export type Line = Omit<DocumentLine, 'line'>;
export type Cell = Line[];
export type Row = Cell[];

const LABEL = /^\(?(\d{1,3}|[a-z])[.)]{0,2}-?$/i;
const NUMBERED = /^\(?(\d{1,3}|[a-z])[.)]/i;

export const wordsOf = ({ label, runs }: Line): string =>
  `${label ?? ''} ${runs.map(({ text }) => text).join('')}`.trim();

export const attachmentsOf = ({ runs }: Line): number[] => runs.flatMap(({ attachment }) => attachment ?? []);

export const hasAttachment = (line: Line): boolean => attachmentsOf(line).length > 0;

export const isNumbered = (line: Line): boolean => !!line.label || NUMBERED.test(wordsOf(line));

/** It holds only a number or a letter. */
export const isLabel = ([line, another]: Cell): boolean =>
  !!line && !another && !hasAttachment(line) && LABEL.test(wordsOf(line));
