// What the templates of other quiz tools mean and do not say.
import type { ColumnRole } from '../reading.ts';
import { isFilled, type Row } from './grid.ts';
import { wordsOf } from './headers.ts';

export interface Tool {
  id: string;
  /** The words of its headers, each after a bar. */
  headers: RegExp;
  /** How its key names an option. */
  keyForm?: 'NUMBER' | 'LETTER';
  /** Its players pick one option, however many are right. */
  anyOneRight?: boolean;
}

const TOOLS: Tool[] = [
  {
    id: 'blooket',
    headers: /\|question #\|question text\|answer 1|only include answer #/,
    keyForm: 'NUMBER',
    anyOneRight: true,
  },
  {
    id: 'kahoot',
    headers: /\|answer 1 max \d+ characters|\|answer 4\|time limit sec[^|]*\|correct answer/,
    keyForm: 'NUMBER',
    anyOneRight: true,
  },
  { id: 'quizizz', headers: /\|question text\|question type\|option 1/, keyForm: 'NUMBER' },
  { id: 'gimkit', headers: /^\|question\|correct answer\|incorrect answer 1/ },
  { id: 'socrative', headers: /\|2 question type\|3 question\|answer a/, keyForm: 'LETTER' },
];

export function toolOf(headers: string[]): Tool | undefined {
  const words = `|${headers.map(wordsOf).join('|')}`;
  return TOOLS.find((tool) => tool.headers.test(words));
}

/** How far past the last option both tools keep them. */
const UNHEADED_WITHIN = 5;

/** Adds the columns that have no header: Socrative's keys after its options, and Blooket's `typing` mark. */
export function withUnheaded(roles: ColumnRole[], tool: Tool | undefined, rows: Row[]): ColumnRole[] {
  const lastOption = roles.lastIndexOf('OPTION');
  return roles.map((role, at) => {
    if (role !== 'IGNORE' || at < lastOption || at > lastOption + UNHEADED_WITHIN || !tool) return role;
    if (tool.id === 'socrative') return 'RIGHT_ANSWER';
    const marksTyping = ({ cells }: Row): boolean => isFilled(cells[at]) && wordsOf(cells[at]) === 'typing';
    return tool.id === 'blooket' && rows.some(marksTyping) ? 'KIND' : role;
  });
}
