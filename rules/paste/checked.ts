import { QUESTION_FAULTS } from '../questions/faults.ts';
import { contentOf, lacksOnlyKey, questionFault } from '../questions/question.ts';
import type { Notes } from './notes.ts';
import type { PastedQuestion } from './paste.ts';

/** Whether the bank would take it, so that the preview shows nothing that an import would refuse. */
export function isFit({ line, question, awaitsKey }: PastedQuestion, notes: Notes): boolean {
  const fault = questionFault(contentOf(question));
  if (!fault || (awaitsKey && lacksOnlyKey(fault))) return true;
  notes.skip(line, QUESTION_FAULTS[fault[0]]);
  return false;
}
