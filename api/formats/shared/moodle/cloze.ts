import { decodeHTMLStrict } from 'entities';
import { BadEntry, type Warn } from '../reasons.ts';
import { fromTyped, type RichText } from '../rich-text.ts';
import { type Answers, choiceAnswers, weighted, type Weighted } from './answers.ts';
import type { Piece } from './gaps.ts';
import { brokenGap } from './reasons.ts';
import { numberAnswers, textAnswers } from './typed-answers.ts';

const TYPE = '(?:SHORTANSWER|SA|MW|NUMERICAL|NM|MULTICHOICE|MC|MULTIRESPONSE|MR)[_CVHS]{0,3}';
const GAP = new RegExp(`\\{\\d*:(${TYPE}):((?:(?!\\{\\d*:).){0,5000}?)(?<!\\\\)\\}`, 'gis');
/** One that is left open, or a plugin's. Shown as text, it would give its answer away. */
const OTHER_GAP = new RegExp(`\\{\\d*: ?(?:${TYPE}|[A-Z_]{2,20}(?= ?:[=~%])|REGEXP\\w*|RXC?) ?:.{0,40}`);

function answersIn(body: string): Weighted[] {
  return body.split(/(?<!\\)~/).map((written) => {
    // The # of a numeric entity starts no feedback.
    const [answer = ''] = written.trim().split(/(?<!\\|&|&amp;)#/, 1);
    const unescaped = answer
      .replace(/^=/, '')
      .replace(answer.includes('\\(') ? /\\([}#~])/g : /\\([{}#~/"])/g, '$1');
    const { text, weight } = weighted(unescaped, answer.startsWith('='));
    return { text: decodeHTMLStrict(text), weight };
  });
}

function gapAnswers(type: string, body: string, shown: (text: string) => RichText, warn: Warn): Answers {
  const answers = answersIn(body);
  if (/^(S|MW)/.test(type)) return textAnswers(answers, type.endsWith('C'), warn);
  if (type.startsWith('N')) return numberAnswers(answers, warn);
  const options = answers.map(({ text, weight }) => ({ text: shown(text), weight }));
  return { ...choiceAnswers(options, /^(MC|MULTICHOICE)/.test(type), warn), keepsOrder: !type.endsWith('S') };
}

export const isCloze = (text: string): boolean => text.search(GAP) >= 0;

/** Parts a text at its gaps, such as `{1:SHORTANSWER:=cell}`. */
export function clozePieces(cloze: string, warn: Warn, shown = fromTyped): Piece[] {
  const parts = cloze.split(GAP);
  return parts.flatMap((part, index): Piece[] => {
    if (index % 3 === 1) return [gapAnswers(part.toUpperCase(), parts[index + 1] ?? '', shown, warn)];
    if (index % 3 === 2) return [];
    const [broken] = OTHER_GAP.exec(part) ?? [];
    if (broken) throw new BadEntry(brokenGap(broken));
    return [part];
  });
}
