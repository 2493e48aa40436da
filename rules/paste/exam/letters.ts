// Which lettered lines are options.
import { MAX_OPTIONS } from '../../questions/faults.ts';
import { type Label, labelOf } from '../labels.ts';
import { unlabelled } from '../lines.ts';
import { endsInQuestion } from '../wording.ts';
import { inlineAnswerOf } from './inline-answer.ts';
import { hasSureMark } from './marks.ts';
import { isFree, type Part, settle } from './part.ts';

/** An option may be wrapped, or be a few lines of code. */
const MAX_LINES_IN_OPTION = 12;
const WORK_OUT = /\b(?:calcul|resol|resuelve|solve|work out|opera)/i;

/** Letters may skip one, repeat one, or go down two columns, as long as they look alike. */
function continuesRun(label: Label, run: Label[], sharesLine: boolean): boolean {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || label.value === 1) return false;
  if (label.value === last.value + 1) return label.style === first.style || (label.isSure && first.isSure);
  const isNew = label.value === last.value || run.every(({ value }) => value !== label.value);
  const isNear = sharesLine || label.value <= last.value + 2;
  return (
    label.style === first.style &&
    (label.isSure || label.style.endsWith('-')) &&
    isNew &&
    isNear &&
    first.value === 1 &&
    label.value <= MAX_OPTIONS
  );
}

/** `A Paris` is a label only right above `B Rome`. */
const mayWrap = (label: Label | undefined, below: Part): boolean =>
  label !== undefined && (label.isSure || (/[-:]$/.test(label.style) && !below.followsBlank));

/** Another question, or another option a. */
const endsRun = ({ family, isSure, value, style }: Label, last: Label | undefined): boolean =>
  family === 'LETTER' ? value === 1 && (isSure || style === last?.style) : family !== 'BULLET' && isSure;

/** The indexes of the lettered lines that go with the one at `start`. */
function letterRun(parts: Part[], start: number): number[] {
  const [run, labels]: [number[], Label[]] = [[], []];
  for (let at = start; at - (run.at(-1) ?? start) <= MAX_LINES_IN_OPTION; at++) {
    const part = parts[at];
    if (part?.role !== 'TEXT') break;
    const last = labels.at(-1);
    const label =
      last?.value === 8 && part.label?.family === 'ROMAN' ? labelOf(part.text.text, true) : part.label;
    if (
      label?.family === 'LETTER' &&
      (!last || continuesRun(label, labels, parts[at - 1]?.line === part.line))
    ) {
      part.label = label;
      run.push(at);
      labels.push(label);
    } else if (!mayWrap(last, part) || (label && endsRun(label, last))) break;
  }
  return run;
}

/** Beside `a.5`, the dash of `b.-3` is a minus. */
function giveBackMinus(options: Part[]): void {
  if (options.every(({ label }) => label?.style.endsWith('.-'))) return;
  for (const part of options) {
    const cue = (part.label?.length ?? 0) - 1;
    if (/^\.-\d/.test(part.text.text.slice(cue - 1))) settle(part, 'OPTION', cue);
  }
}

/** Lettered lines that each have an answer of their own. Sums may be options too, unless they are to be worked out. */
function areExercises(items: Part[], above: Part | undefined, below: Part | undefined): boolean {
  const areSums = WORK_OUT.test(above?.text.text ?? '') && !above?.text.text.includes('?');
  return (
    below?.role !== 'ANSWER' &&
    items.every((item) => {
      const found = inlineAnswerOf(unlabelled(item));
      return (
        found?.isSure &&
        !hasSureMark(unlabelled(item), item.label?.signs) &&
        (endsInQuestion(found.question.text) || (areSums && /^[^\p{L}]*=$/u.test(found.question.text)))
      );
    })
  );
}

/** Questions may be lettered where their options are not. */
export function settleLetteredHeads(parts: Part[]): void {
  const stems = parts.filter(
    (part, at) => isFree(part, 'LETTER') && part.label.isSure && parts[at + 1]?.role === 'OPTION',
  );
  if (stems.length > 1 && stems.every(({ label }, at) => label?.value === at + 1))
    for (const stem of stems) settle(stem, 'HEAD');
}

export function settleLetters(parts: Part[]): void {
  for (let at = 0; at < parts.length; at++) {
    const first = parts[at];
    if (!isFree(first, 'LETTER')) continue;
    const run = letterRun(parts, at);
    const end = run.at(-1) ?? at;
    const [last, next] = [parts[end]?.label, parts[end + 1]];
    // What comes right before another option a is its question: `E. coli is…`, or a dialogue of A and B.
    if (isFree(next, 'LETTER') && next.label.value === 1 && letterRun(parts, end + 1).length > 1) {
      const isDialogue = last?.style === first.label.style && last.style !== next.label.style;
      run.splice(isDialogue ? 0 : -1);
    }
    const isLone = run.length === 1 && !(first.label.value === 1 && first.label.style.endsWith(')'));
    const items = isLone ? [] : run.flatMap((index) => parts[index] ?? []);
    const role = areExercises(items, parts[at - 1], next) ? 'HEAD' : 'OPTION';
    for (const item of items) settle(item, role);
    if (role === 'OPTION') giveBackMinus(items);
    if (run.length > 1) at = run.at(-1) ?? at;
  }
}
