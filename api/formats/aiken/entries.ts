// Cuts an Aiken file into its entries.
import { MAX_TEXT_LENGTH } from '../../../rules/questions/faults.ts';
import { linesOf, type Line } from '../shared/lines.ts';

export interface Option {
  /** In capitals. */
  letter: string;
  /** The letter as it is written. */
  label: string;
  text: string;
}

export interface AikenEntry {
  line: number;
  text: string;
  options: Option[];
  answer?: string;
  explanation?: string;
}

export const OPTION = /^\(?([a-z])\s?(?:\)|\.-(?=\s)|\.)\s*(.*)$/is;
const ANSWER =
  /^(?:(?:correct |right )?answers?|ans|respuestas?(?: correctas?)?|respost(?:a|es)(?: correct(?:a|es))?|(?:opci[oó]n? )?correcta|soluci[oó]n?)\s*:\s*(.*)$/is;
const EXPLANATION = /^(?:feedback|explanation|explicaci[oó]n?|retroalimentaci[oó]n?)\s*:\s*(.*)$/is;
/** `a.append(1)` and `c.x = 2`. */
const MEMBER = /^[a-z]\.[a-z_]\w*(?:\(|\[| ?[-+]?=)/;
/** `answer: int = 5`. */
const DECLARATION = /^[a-z]+: \w+ = |[;,{]$/;
const CODE =
  /^(?:\t| {2,})\S|[;{}]$|^(?:```|#include|\/\/|<\/?\w|(?:import|from|def|class|return|end|SELECT)\b)|\w\(.*\)|\S ?[-+:]?= ?\S/m;
const NUMBERED = /^\s*\d+\s?[.)-]\D/;
const ENDS_SENTENCE = /[.?:…!]["”»)]?$/;
const SAMPLE_LENGTH = 300;

const isCode = (text: string): boolean => CODE.test(text.slice(-SAMPLE_LENGTH));

function optionIn(line: Line): Option | null {
  const written = line.text.trim();
  const [, letter, text = ''] = OPTION.exec(written) ?? [];
  return letter && !MEMBER.test(written) ? { letter: letter.toUpperCase(), label: letter, text } : null;
}

interface Step {
  line: Line;
  /** The line breaks before it. */
  gap: string;
  precedesOptions: boolean;
}

function* stepsOf(lines: Iterable<Line>): Generator<Step> {
  let step: Step | undefined;
  for (const line of lines) {
    if (step) yield { ...step, precedesOptions: optionIn(line)?.letter === 'A' };
    const gap = '\n'.repeat(Math.min(line.line - (step?.line.line ?? line.line), 3));
    step = { line, gap, precedesOptions: false };
  }
  if (step) yield step;
}

/** Whether the text before a blank line is a heading or a question with no options, and no part of what follows. */
function standsApart(text: string, next: string): boolean {
  if (text.length > MAX_TEXT_LENGTH) return false;
  if (NUMBERED.test(next) && !isCode(text) && !text.endsWith(':')) return true;
  if (text.endsWith('?') && next.endsWith('?') && !isCode(text)) return true;
  if (NUMBERED.test(text) || isCode(next) || isCode(text)) return false;
  return !ENDS_SENTENCE.test(text) && text.length < SAMPLE_LENGTH && !text.includes('\n\n');
}

/** Adds a line to its entry. False when it starts another. */
function extend(entry: AikenEntry, { line, gap, precedesOptions }: Step): boolean {
  const text = line.text.trim();
  if (entry.answer !== undefined) {
    const explanation = precedesOptions ? undefined : EXPLANATION.exec(text)?.[1];
    if (explanation !== undefined) entry.explanation = explanation;
    return explanation !== undefined;
  }
  const followsBlank = gap.length > 1;
  if (followsBlank && !entry.text) return false;
  const answer = ANSWER.exec(text)?.[1];
  // Whatever comes before an option A is a question, even "E. coli is a…".
  const option = precedesOptions ? null : optionIn(line);
  const last = entry.options.at(-1);
  if (answer !== undefined && (last || !(precedesOptions || DECLARATION.test(text)))) entry.answer = answer;
  else if (option && (last || option.letter === 'A')) entry.options.push(option);
  else if (last) {
    const goesOnAsCode =
      last.text.length < MAX_TEXT_LENGTH &&
      (isCode(last.text) || /^$|:$/.test(last.text)) &&
      isCode(line.text);
    if (precedesOptions || (followsBlank && !goesOnAsCode)) return false;
    last.text += goesOnAsCode ? gap + line.text : ` ${text}`;
  } else if (followsBlank && standsApart(entry.text, line.text)) return false;
  else entry.text += (entry.text && gap) + line.text;
  return true;
}

export function* entriesOf(text: string): Generator<AikenEntry> {
  let entry: AikenEntry | null = null;
  for (const step of stepsOf(linesOf(text))) {
    if (entry && extend(entry, step)) continue;
    if (entry) yield entry;
    entry = { line: step.line.line, text: '', options: [] };
    extend(entry, { ...step, gap: '' });
  }
  if (entry) yield entry;
}

export function hasAnswerLine(text: string): boolean {
  for (const line of linesOf(text)) if (ANSWER.test(line.text.trim())) return true;
  return false;
}
