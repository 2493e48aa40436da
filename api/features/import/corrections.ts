import { DRAFT_WITHOUT_KEY } from '../../../rules/questions/faults.ts';
import {
  contentOf,
  lacksOnlyKey,
  questionFault,
  withSettledKeys,
  writtenOf,
} from '../../../rules/questions/question.ts';
import { noteAt } from '../../formats/shared/notes.ts';
import type { Note, Reading } from '../../formats/shared/reading.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import type { Choices } from './choices.ts';

const keyOf = ({ line, reason }: Note): string => `${line} ${reason}`;

/** Changes the reading as the person did in its preview, and gives the places of the questions that they left out. */
export function correct(reading: Reading, choices: Choices, usualLanguage: string): Set<number> {
  const leftOut = new Set<number>();
  const outdated = new Set<string>();
  for (const { index, leaveOut, ...changes } of choices.corrections ?? []) {
    const read = reading.questions[index];
    if (!read) throw invalid('corrections', `The file has no question with the index ${index}.`);
    if (leaveOut) {
      leftOut.add(index);
      continue;
    }
    const language = choices.language ?? read.language ?? usualLanguage;
    const changed = { ...read, ...changes, kind: changes.kind ?? read.kind, text: changes.text ?? read.text };
    const content = contentOf(withSettledKeys(changed, read, language));
    const fault = questionFault(content);
    const awaitsKey = lacksOnlyKey(fault);
    if (fault && !awaitsKey) throw new Failure(fault[0], { field: `corrections.${index}.${fault[1]}` });
    if (!awaitsKey) outdated.add(keyOf(noteAt(read, DRAFT_WITHOUT_KEY[choices.locale], choices.locale)));
    reading.questions[index] = {
      ...read,
      ...writtenOf(content),
      showsCaptions: read.showsCaptions,
      awaitsKey,
    };
  }
  reading.warnings = reading.warnings.filter((note) => !outdated.has(keyOf(note)));
  return leftOut;
}
