// Gives a line of its own to each thing that shares one: `1. Capital? a) Paris b) Rome Answer: a`.
import { labelOf, letterValue } from '../labels.ts';
import type { Line } from '../lines.ts';
import { asks } from '../wording.ts';
import { answerCueInside, answerCueLength } from './cues.ts';

const INNER_LABEL = /(?<=[\s?:])([*✓✔✅+>#]?[([]?)([a-jA-J]|\d)(\)|\]|\.-|\.|-(?=\s))(?![,;)])(\s?)/gu;
const INNER_BOX = /(?<=\s)(?:[☐☑☒□○●◯◉❑❏]|\[[ xX]\]|\([ xX]\))/gu;
const SIGN_BEFORE = /(?<=\t|\s\s)(?:[^\p{L}\p{N}\s]|[[(][xX ][\])])\s\s?$/u;
const LONGEST_SHARED_LINE = 2_000;

interface Cut {
  at: number;
  value: number;
  style: string;
  /** A tab or several spaces come before it. */
  standsApart: boolean;
}

function innerLabels(text: string): Cut[] {
  const cuts: Cut[] = [];
  let [depth, scanned] = [0, 0];
  for (const { 0: whole, 1: opening = '', 2: name = '', 3: closing = '', 4: space, index } of text.matchAll(
    INNER_LABEL,
  )) {
    for (; scanned < index; scanned++)
      depth = Math.max(0, depth + Number(text[scanned] === '(') - Number(text[scanned] === ')'));
    const isDigit = /\d/.test(name);
    if (depth > 0 || (!space && closing !== ')') || index + whole.length === text.length) continue;
    const before = text.slice(Math.max(0, index - 7), index);
    const at = index - (SIGN_BEFORE.exec(before)?.[0].length ?? 0);
    cuts.push({
      at,
      value: isDigit ? Number(name) : letterValue(name),
      style: `${opening.replace(/[^([]/g, '')}${isDigit ? '1' : name < 'a' ? 'A' : 'a'}${closing}`,
      standsApart: /\t|\s\s/.test(text.slice(Math.max(0, at - 2), at)),
    });
  }
  return cuts;
}

/** Each is the next letter, or a later one in a column of its own. */
function following(first: Pick<Cut, 'value' | 'style'>, cuts: Cut[]): Cut[] {
  let { value } = first;
  return cuts.filter((cut) => {
    const follows =
      cut.style === first.style && (cut.value === value + 1 || (cut.standsApart && cut.value > value));
    if (follows) value = cut.value;
    return follows;
  });
}

/** `A. Machado and B. Pérez` has initials, so it takes more to part labels that end in a point. */
const areLabels = (cuts: Cut[], count: number): boolean =>
  count > 2 || cuts.every(({ style, standsApart }) => standsApart || /[)\]]/.test(style));

function labelCuts(text: string, { label }: Line, below: Line | undefined): number[] {
  const inner = innerLabels(text).filter(({ at }) => at >= (label?.length ?? 0));
  if (inner.length === 0) return [];
  const next = below?.label;
  const isOption = label?.family === 'LETTER' || (label?.family === 'NUMBER' && !asks(text));
  const others = label && isOption ? following(label, inner) : [];
  if (label && others.length > 0) {
    const isBelow = next?.style === label.style && next.value === others[0]?.value;
    return (!isBelow || label.family === 'NUMBER') && areLabels(others, others.length + 1)
      ? others.map(({ at }) => at)
      : [];
  }
  const first = inner.find(
    ({ value, style, at }) => value === 1 && (!style.includes('1') || asks(text.slice(0, at).trim())),
  );
  const hasOwnOptions = next?.family === 'LETTER' && next.value === 1 && next.isSure;
  if (!first || hasOwnOptions || (label?.family === 'LETTER' && label.isSure)) return [];
  const cuts = [first, ...following(first, inner.slice(inner.indexOf(first) + 1))];
  const goesOnBelow = next?.style === first.style && next.value === 2 && next.family === 'LETTER';
  return goesOnBelow || (cuts.length > 1 && areLabels(cuts.slice(1), cuts.length))
    ? cuts.map(({ at }) => at)
    : [];
}

function boxCuts(text: string, { label }: Line): number[] {
  const cuts = [...text.matchAll(INNER_BOX)]
    .map(({ index }) => index)
    .filter((at) => at >= (label?.length ?? 0));
  const boxes = cuts.length + Number(label?.family === 'BULLET');
  // A box after each option, or in a sum, has no text of its own.
  const areFilled = cuts.every((at, place) =>
    /^(?:[[(].[\])]|[^[(])\s*[-−]?[\p{L}\p{N}].*(?<![-+×=])$/u.test(
      text.slice(at, cuts[place + 1]).trimEnd(),
    ),
  );
  return boxes > 1 && areFilled && label?.family !== 'LETTER' ? cuts : [];
}

/** Where `Answer: b` begins, when it ends a question's or an option's line. */
function answerCut(text: string): number {
  const at = answerCueInside(text);
  if (at < 0 || /\?$/.test(text)) return -1;
  const before = text.slice(0, at);
  const standsApart = /(?:[?.!_]\s|\t|\s\s)$/.test(before.slice(-2)) || /^[([]/.test(text.slice(at));
  const isLetter = /^\p{Lu}.*: ?[a-j]\)?$/u.test(text.slice(at));
  return (standsApart || isLetter) && /[\p{L}\p{N}]{2}|\d\W+\d|\).*\w/u.test(before) ? at : -1;
}

function partsOf(line: Line, below: Line | undefined): Line[] {
  const { text } = line;
  if (
    line.isCode ||
    text.text.length > LONGEST_SHARED_LINE ||
    !/[):\].☐☑☒□○●◯◉❑❏-]/.test(text.text.slice(line.label?.length))
  )
    return [line];
  if (answerCueLength(text.text) > 0) return [line];
  const { shielded } = text;
  const answer = answerCut(shielded);
  const own = answer < 0 ? shielded : shielded.slice(0, answer);
  const labels = labelCuts(own, line, below);
  const cuts = [...(labels.length > 0 ? labels : boxCuts(own, line)), ...(answer < 0 ? [] : [answer])];
  if (cuts.length === 0) return [line];
  return [0, ...cuts].map((from, at) => {
    const whole = text.slice(from, cuts[at]).trim();
    const part = from === answer && /^[([].*[)\]]$/.test(whole.text) ? whole.slice(1, -1) : whole;
    return { ...line, text: part, label: labelOf(part.text), followsBlank: at === 0 && line.followsBlank };
  });
}

export const unpacked = (lines: Line[]): Line[] => lines.flatMap((line, at) => partsOf(line, lines[at + 1]));
