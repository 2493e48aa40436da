import type { Fault } from '../../../../rules/questions/faults.ts';
import { authorsKey, keyValue } from '../../../../rules/questions/numbers.ts';
import {
  contentOf,
  isDraft,
  type Lacks,
  lacksOnlyKey,
  questionFault,
  withNumberKeys,
  type WrittenQuestion,
} from '../../../../rules/questions/question.ts';
import type { ImportFate } from '../../../net/generated/admin.ts';
import { type Changes, rightPlacesOf } from './corrections.ts';

/** A question as it was read, from a file or from the box. */
export interface Entry extends Lacks {
  line: number;
  question: WrittenQuestion;
  language: string;
  fate: ImportFate;
  updatedId?: string | null;
  warnings: string[];
  /** Its worksheet or subject, where there are several. */
  origin?: string;
  imageUrl?: string | null;
  imageAlt?: string | null;
  optionImageUrls?: (string | null)[];
  soundUrl?: string | null;
  transcript?: string | null;
}

/** An entry as it will be saved. */
export interface Corrected {
  place: number;
  entry: Entry;
  changes: Changes | null;
  question: WrittenQuestion;
  /** What a correction has broken. */
  fault: Fault | null;
  awaitsKey: boolean;
  isDraft: boolean;
  isLeftOut: boolean;
}

export const isChoice = ({ kind }: WrittenQuestion): boolean =>
  kind === 'SINGLE_CHOICE' || kind === 'MULTIPLE_CHOICE';

/** A code such as 007 is no number. */
const isNumber = (answer: string): boolean => keyValue(answer) !== null && !/^0\d/.test(answer.trim());

function changed({ question: read, language, awaitsKey }: Entry, changes: Changes): WrittenQuestion {
  const { rightPlaces = rightPlacesOf(read), ...fields } = changes;
  const question = { ...read, ...fields };
  if (isChoice(question))
    question.rightAnswers = (question.options ?? []).filter((_, place) => rightPlaces.includes(place));
  if (question.kind === 'TEXT') {
    question.rightAnswers = (question.rightAnswers ?? []).filter((answer) => answer.trim());
    const isAnsweredInNumbers = question.rightAnswers.length > 0 && question.rightAnswers.every(isNumber);
    if (awaitsKey && isAnsweredInNumbers) question.kind = 'NUMBER';
  }
  const hasTypedKeys = fields.rightAnswers ?? fields.gaps;
  return hasTypedKeys ? withNumberKeys(question, (key) => authorsKey(key.trim(), language)) : question;
}

function correctedOf(entry: Entry, place: number, changes: Changes | null): Corrected {
  const { leaveOut: isLeftOut = false, ...fields } = changes ?? {};
  const question = changes ? changed(entry, fields) : entry.question;
  const fault = changes && !isLeftOut ? questionFault(contentOf(question)) : null;
  const awaitsKey = changes ? lacksOnlyKey(fault) : (entry.awaitsKey ?? false);
  return {
    place,
    entry,
    changes,
    question,
    awaitsKey,
    isLeftOut,
    fault: awaitsKey ? null : fault,
    isDraft: isDraft(changes ? { ...entry, awaitsKey } : entry),
  };
}

/** In a word list, each answer is also a wrong option of other words, where it has to be respelled too. */
function withRespelledSpares(all: Corrected[]): Corrected[] {
  const spellings = new Map<string, string>();
  for (const { entry, changes, question } of all) {
    const [was, is] = [entry.question.rightAnswers?.[0], question.rightAnswers?.[0]];
    if (changes && question.kind === 'TEXT' && was && is && was !== is) spellings.set(was, is);
  }
  if (spellings.size === 0) return all;
  return all.map((one) => {
    const { kind, spares } = one.question;
    if (kind !== 'TEXT' || !spares?.some((spare) => spellings.has(spare))) return one;
    const respelled = [...new Set(spares.map((spare) => spellings.get(spare) ?? spare))];
    return correctedOf(one.entry, one.place, { ...one.changes, spares: respelled });
  });
}

export const everyCorrected = (
  entries: Entry[],
  changesAt: (place: number, read: WrittenQuestion) => Changes | null,
): Corrected[] =>
  withRespelledSpares(entries.map((entry, at) => correctedOf(entry, at, changesAt(at, entry.question))));
