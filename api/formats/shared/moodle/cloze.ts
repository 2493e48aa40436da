import { DESCRIPTION, SEVERAL_GAPS } from '../entry-reasons.ts';
import { BadEntry } from '../reasons.ts';
import { fromTyped } from '../rich-text.ts';
import { BLANK, choiceAnswers, numberAnswers, textAnswers, weighted, type Answers } from './answers.ts';

const GAP =
  /\{\d*:((?:SHORTANSWER|SA|MW|NUMERICAL|NM|MULTICHOICE|MC|MULTIRESPONSE|MR)[_CVHS]{0,3}):((?:(?!\{\d*:).){0,5000}?)(?<!\\)\}/gis;

function gapAnswers(type: string, body: string): Answers {
  const answers = body.split(/(?<!\\)~/).map((written) => {
    // The # of a numeric entity starts no feedback.
    const [answer = ''] = written.trim().split(/(?<![\\&])#/, 1);
    return weighted(answer.replace(/^=/, '').replace(/\\([{}#~/"\\])/g, '$1'), answer.startsWith('='));
  });
  if (/^(S|MW)/i.test(type)) return textAnswers(answers, /C$/i.test(type));
  if (/^N/i.test(type)) return numberAnswers(answers);
  const options = answers.map(({ text, weight }) => ({ text: fromTyped(text), weight }));
  return choiceAnswers(options, /^(MC|MULTICHOICE)/i.test(type));
}

export const isCloze = (text: string): boolean => text.search(GAP) >= 0;

/** A text with one gap such as `{1:SHORTANSWER:=cell}`, as a question with a blank. */
export function readCloze(cloze: string): { text: string; answers: Answers } {
  const [gap, another] = cloze.matchAll(GAP);
  if (!gap) throw new BadEntry(DESCRIPTION);
  if (another) throw new BadEntry(SEVERAL_GAPS);
  const [, type = '', body = ''] = gap;
  return { text: cloze.replace(GAP, BLANK), answers: gapAnswers(type, body) };
}
