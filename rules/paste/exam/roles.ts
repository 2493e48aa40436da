// Tells what each line is for, from its label and its neighbours'. Each step settles only lines that are still TEXT.
import { RIGHT_COLUMN } from '../labels.ts';
import { type Line, unlabelled } from '../lines.ts';
import { asks, endsInQuestion, isFurniture, namesSection } from '../wording.ts';
import { announcesOptions, answerCueLength, explanationCueLength } from './cues.ts';
import { settleLetteredHeads, settleLetters } from './letters.ts';
import { settleNumbers, settleSections } from './numbers.ts';
import { isAsking, isFree, type Part, settle } from './part.ts';

function settleCues(parts: Part[]): void {
  for (const [at, part] of parts.entries()) {
    if (part.isCode) continue;
    const { text } = part.text;
    const next = parts[at + 1]?.label;
    // Whatever comes right before an option a is its question, even `Solution: 5 g in…`.
    const isStem =
      next?.family === 'LETTER' && next.value === 1 && next.isSure && asks(text) && !text.endsWith(':');
    const [answer, explanation] = isStem ? [0, 0] : [answerCueLength(text), explanationCueLength(text)];
    if (announcesOptions(text) && next) settle(part, 'FURNITURE', text.length);
    else if (answer > 0) settle(part, 'ANSWER', answer);
    else if (explanation > 0) settle(part, 'EXPLANATION', explanation);
    else if (!part.label?.isSure && isFurniture(text))
      settle(part, 'FURNITURE', /^[_.…]/.test(text) ? text.length : 0);
    else if (namesSection(text) || (part.isHeading && !part.label && !isAsking(part)))
      settle(part, 'HEADING', 0);
  }
}

function settlePairs(parts: Part[]): void {
  const letterIn = (part: Part | undefined): string =>
    (isFree(part, 'NUMBER') && RIGHT_COLUMN.exec(unlabelled(part).text)?.[1]?.toLowerCase()) || '';
  for (let at = 0, end: number; at < parts.length; at = Math.max(end, at + 1)) {
    for (end = at; letterIn(parts[end]) && !parts[end]?.text.text.includes('?');) end++;
    const rows = parts.slice(at, end);
    if (rows.length > 1 && new Set(rows.map(letterIn)).size === rows.length)
      for (const row of rows) settle(row, 'PAIR');
  }
}

/** In `Q: … A: …`, an A with no B is the answer. So is a lone letter below the options, whatever word announces it. */
function settleReplies(parts: Part[]): void {
  let isOpen = false;
  for (const [at, part] of parts.entries()) {
    const [lone, arrow = ''] =
      /^((?:[→➡👉✓✔✅]|[-=]>|\p{L}[\p{L} '’]{1,30}:) ?)?\(?[a-j]\)?$/iu.exec(part.text.text) ?? [];
    const above = parts[at - 1];
    if (
      lone &&
      part.role === 'TEXT' &&
      above?.role === 'OPTION' &&
      above.rest.text &&
      parts[at + 1]?.role !== 'OPTION'
    )
      settle(part, 'ANSWER', arrow.length);
    if (isOpen && isFree(part, 'LETTER') && part.label.style === 'A:' && part.label.value === 1)
      settle(part, 'ANSWER');
    isOpen =
      part.role === 'TEXT' && (isOpen || part.label?.family === 'QUESTION' || endsInQuestion(part.text.text));
  }
}

export function withRoles(lines: Line[]): Part[] {
  // Field by field: a spread object is several times slower to make and to read.
  const parts = lines.map(({ line, text, label, indent, followsBlank, isHeading, isCode }): Part => ({
    line,
    text,
    label,
    indent,
    followsBlank,
    isHeading,
    isCode,
    role: 'TEXT',
    rest: text,
  }));
  for (const step of [
    settleCues,
    settlePairs,
    settleLetters,
    settleReplies,
    settleNumbers,
    settleLetteredHeads,
    settleSections,
  ])
    step(parts);
  return parts;
}
