import type { EntityManager } from 'typeorm';
import type { Card } from '../../../rules/questions/question.ts';
import { languageOf, type Locale } from '../../../rules/locale.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import { DEMO_WORDS } from './words.ts';
import { PLAYABLE } from '../../features/content/index.ts';

export interface DemoBank {
  /** The teacher's two, then the shared ones. */
  subjects: { id: string; name: string; language: string }[];
  cards: Card[];
}

export const OWN_SUBJECTS = 2;
const SHARED_SUBJECTS = 6;

/** The teacher's slip, for the question report to find. */
export const WRONG_KEY = { text: '7 × 8 = ?', marked: '54', right: '56' };

const timesTables = (): Partial<QuestionRow>[] =>
  [6, 7, 8].flatMap((a) =>
    [4, 7, 8, 9].map((b) => {
      const text = `${a} × ${b} = ?`;
      const options = [a * b - a, a * b - 2, a * b, a * b + a].map(String);
      const rightAnswers = [text === WRONG_KEY.text ? WRONG_KEY.marked : String(a * b)];
      return { kind: 'SINGLE_CHOICE', level: 'EASY', text, body: { options, rightAnswers } };
    }),
  );

const squares = (): Partial<QuestionRow>[] =>
  [6, 7, 8, 9, 11, 12, 13, 14, 15, 16].map((side) => ({
    ...{ kind: 'NUMBER', level: 'MEDIUM', text: `${side}² = ?` },
    body: { rightAnswers: [String(side ** 2)], tolerances: [0] },
  }));

/** Writes the teacher's own subjects, and adds some of the shared bank's. */
export async function demoBank(manager: EntityManager, ownerId: string, locale: Locale): Promise<DemoBank> {
  const language = languageOf(locale);
  const words = DEMO_WORDS[locale];
  const subjects: DemoBank['subjects'] = [];
  for (const [name, questions] of [
    [words.tables, timesTables()],
    [words.squares, squares()],
  ] as const) {
    const { id } = await manager.save(SubjectRow, { name, language, ownerId, inFreePlay: false });
    await manager.insert(
      QuestionRow,
      questions.map((question) => ({ ...question, subjectId: id, language })),
    );
    subjects.push({ id, name, language });
  }
  subjects.push(
    ...(await manager.query<DemoBank['subjects']>(
      'SELECT id, name, language FROM subjects WHERE owner_id IS NULL AND language = $1 ORDER BY key, name LIMIT $2',
      [language, SHARED_SUBJECTS],
    )),
  );
  const cards = await manager.query<Card[]>(
    `SELECT question.id AS "questionId", subject_id AS "subjectId", name AS subject, question.language, level, damage,
            kind, formatted, text, body, explanation, passage, NULL AS image
     FROM questions question JOIN (SELECT id, name FROM subjects) subject ON subject.id = subject_id
     WHERE subject_id = ANY($1::uuid[]) AND ${PLAYABLE} ORDER BY question.key, text COLLATE "C"`,
    [subjects.map(({ id }) => id)],
  );
  return { subjects, cards };
}
