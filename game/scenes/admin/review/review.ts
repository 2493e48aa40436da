import { batch, computed, signal } from '@preact/signals';
import { groupBy } from '../../../../rules/lists.ts';
import { isDraft, type WrittenQuestion } from '../../../../rules/questions/question.ts';
import { type Corrected, type Entry, everyCorrected } from './corrected.ts';
import {
  type Changes,
  changesFor,
  type Correction,
  correctionsIn,
  type Placed,
  placed,
  withChanges,
} from './corrections.ts';

/** Something to say of a line that gave no question. */
export interface Note {
  kind: 'SKIPPED' | 'UNUSED' | 'WARNING';
  line: number;
  reason: string;
  /** How many questions come before it. */
  place: number;
  /** What the line says. */
  source?: string;
}

export interface Reading {
  entries: Entry[];
  phrases: string[];
  notes: Note[];
}

export type Row = Corrected | Note | { phrase: string };

/** For notes in the order of their lines: gives each the number of questions that start no later than it. */
export function placesAmong(questions: { line: number }[]): (line: number) => number {
  let place = 0;
  return (line) => {
    while ((questions[place]?.line ?? Infinity) <= line) place++;
    return place;
  };
}

export const NOTHING_READ: Reading = { entries: [], phrases: [], notes: [] };

const isKept = (row: Row): row is Corrected => 'entry' in row && !row.isLeftOut;
const isNote = (row: Row, kind: Note['kind']): boolean => 'reason' in row && row.kind === kind;
/** One that has been corrected is no longer the one that the bank has. */
export const isRepeat = ({ entry, changes }: Corrected): boolean => entry.fate === 'REPEAT' && !changes;

/** What is counted above the list, and can be looked at by itself. */
const GROUPS = {
  fresh: (row: Row) => isKept(row) && row.entry.fate !== 'UPDATE' && !isRepeat(row),
  updates: (row: Row) => isKept(row) && row.entry.fate === 'UPDATE',
  phrases: (row: Row) => 'phrase' in row,
  drafts: (row: Row) => isKept(row) && row.isDraft && !isRepeat(row),
  repeats: (row: Row) => isKept(row) && isRepeat(row),
  warnings: (row: Row) => ('entry' in row ? row.entry.warnings.length > 0 : isNote(row, 'WARNING')),
  skipped: (row: Row) => isNote(row, 'SKIPPED'),
  unused: (row: Row) => isNote(row, 'UNUSED'),
  leftOut: (row: Row) => 'entry' in row && row.isLeftOut,
};
export type Group = keyof typeof GROUPS;
export const GROUP_NAMES = Object.keys(GROUPS) as Group[];

/** A question stays in the group on show while it is being put right, or it would vanish under the pointer. */
function isShownIn(group: Group, row: Row): boolean {
  if (!('entry' in row) || GROUPS[group](row)) return GROUPS[group](row);
  return GROUPS[group]({ ...row, changes: null, isLeftOut: false, isDraft: isDraft(row.entry) });
}

function inOrder(questions: Corrected[], notes: Note[]): Row[] {
  const before = groupBy(notes, ({ place }) => place);
  const rows: Row[] = [];
  for (const question of questions) {
    for (const note of before.get(question.place) ?? []) rows.push(note);
    rows.push(question);
  }
  return rows.concat(before.get(questions.length) ?? []);
}

/** What was read from a file or from the box, with the teacher's corrections. */
export class Review {
  readonly #reading = signal(NOTHING_READ);
  readonly #placed = signal<Placed>({ byPlace: new Map(), waiting: [] });
  readonly #asked = signal<Group | null>(null);
  /** The row to bring into sight, in a new box each time. */
  readonly sought = signal<{ row: number; takesFocus: boolean } | null>(null);

  readonly corrections = computed(() => correctionsIn(this.#placed.value));

  readonly questions = computed(() => {
    const { byPlace } = this.#placed.value;
    return everyCorrected(this.#reading.value.entries, (place, read) => {
      const correction = byPlace.get(place);
      const changes = correction && changesFor(correction, read);
      return changes && Object.keys(changes).length > 0 ? changes : null;
    });
  });

  readonly #everyRow = computed(() => {
    const { notes, phrases } = this.#reading.value;
    return inOrder(this.questions.value, notes).concat(phrases.map((phrase) => ({ phrase })));
  });

  readonly counts = computed(() => {
    const rows = this.#everyRow.value;
    const counts = GROUP_NAMES.map((group) => [group, rows.filter(GROUPS[group]).length]);
    return Object.fromEntries(counts) as Record<Group, number>;
  });

  readonly #rowsAsked = computed(() => {
    const group = this.#asked.value;
    return group ? this.#everyRow.value.filter((row) => isShownIn(group, row)) : [];
  });

  /** The one on show. Null shows everything. */
  readonly group = computed(() => (this.#rowsAsked.value.length > 0 ? this.#asked.value : null));
  readonly rows = computed(() => (this.group.value ? this.#rowsAsked.value : this.#everyRow.value));

  readonly kept = computed(() => this.questions.value.filter(isKept));

  /** The places of the questions that share each passage. */
  readonly byPassage = computed(() => {
    const { entries } = this.#reading.value;
    return groupBy([...entries.keys()], (place) => entries[place]?.question.passage);
  });

  /** `corrections` take the place of those that it has. */
  show(reading: Reading, corrections: Correction[] = this.corrections.peek()): void {
    const before = this.#questionsAsRead();
    batch(() => {
      this.#reading.value = reading;
      this.#placed.value = placed(corrections, before, this.#questionsAsRead());
      if (!this.group.peek()) this.#asked.value = null;
    });
  }

  showOnly(group: Group | null): void {
    this.#asked.value = group;
    this.sought.value = { row: 0, takesFocus: false };
  }

  change(places: number[], changes: Changes): void {
    const questions = this.#questionsAsRead();
    this.#placed.value = places.reduce(
      (all, place) => withChanges(all, questions, place, changes),
      this.#placed.peek(),
    );
  }

  /** Goes to the first question that passes the test, and says whether there is one. */
  seek(isWanted: (question: Corrected) => boolean): boolean {
    const wanted = this.kept.peek().find(isWanted);
    if (!wanted) return false;
    if (!this.rows.peek().includes(wanted)) this.#asked.value = null;
    this.sought.value = { row: this.rows.peek().indexOf(wanted), takesFocus: true };
    return true;
  }

  /** Shows what was read from this line, unless it did so last, and leaves the focus where it is. */
  follow(line: number, evenAgain = false): void {
    const lineOf = (row: Row): number =>
      'entry' in row ? row.entry.line : 'line' in row ? row.line : Infinity;
    const lines = this.rows.peek().map(lineOf);
    const start = lines.reduce((nearest, one) => (one <= line && one > nearest ? one : nearest), 0);
    const row = Math.max(lines.indexOf(start), 0);
    if (evenAgain || row !== this.sought.peek()?.row) this.sought.value = { row, takesFocus: false };
  }

  #questionsAsRead(): WrittenQuestion[] {
    return this.#reading.peek().entries.map(({ question }) => question);
  }
}
