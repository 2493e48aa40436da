import { type EntityManager, IsNull } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { DAY_MS, mondayOf } from '../../../rules/calendar.ts';
import { drawJoinCode } from '../../../rules/classes/join-code.ts';
import { languageOf, type Locale } from '../../../rules/locale.ts';
import { pick } from '../../../rules/random.ts';
import { AssignmentRow } from '../../entities/assignment.ts';
import { ClassMemberRow, ClassRow } from '../../entities/class.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import type { TypingRunRow } from '../../entities/play.ts';
import { PlayerRow } from '../../entities/player.ts';
import { answerOf, recordAnswers } from '../../features/answers/index.ts';
import { answerIn, insertBattle } from '../../features/battle/index.ts';
import { schoolCalendar } from '../../features/settings/index.ts';
import { loadLineup } from '../../features/world/index.ts';
import type { Avatar } from '../../generated/schema.ts';
import { asColumns } from '../../platform/database/naming.ts';
import { seededRandom } from '../../platform/seeded-random.ts';
import type { Services } from '../../platform/services.ts';
import { demoBank, type DemoBank, OWN_SUBJECTS } from './bank.ts';
import { playBattle } from './battles.ts';
import { newLearner } from './learner.ts';
import { typePhrase } from './typing.ts';
import { DEMO_WORDS } from './words.ts';

export const DEMO_PUPILS = 30;
export const DEMO_WEEKS = 6;

const QUESTIONS_A_SITTING = 32;
const PHRASES_A_SITTING = 3;
const ABSENCE_CHANCE = 0.07;
const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000];
const AVATARS: Avatar[] = [
  'GLAMOROUS_WOMAN',
  'STUDIOUS_MAN',
  'TOUGH_WOMAN',
  'GLAMOROUS_MAN',
  'STUDIOUS_WOMAN',
  'TOUGH_MAN',
];

interface Setting {
  teacherId: string;
  locale: Locale;
}

/** When a week of the demo begins, from 0. Its last is this one. */
type WeekStart = (week: number) => number;

/** Monday morning of each week. The last is held early enough to be over by now. */
const sittingTimes = (startOfWeek: WeekStart, now: number): number[] =>
  Array.from({ length: DEMO_WEEKS }, (_, week) => Math.min(now - HOUR_MS, startOfWeek(week) + 9 * HOUR_MS));

/** They have no password, so nobody can sign in as one. */
async function enrol(manager: EntityManager, classId: string, createdAt: Date): Promise<string[]> {
  const accounts = Array.from({ length: DEMO_PUPILS }, (_, index) => {
    const name = `Demo ${String(index + 1).padStart(2, '0')}`;
    return {
      name,
      nameKey: nameKey(name),
      avatar: AVATARS[index % AVATARS.length],
      isGuest: false,
      createdAt,
    };
  });
  const ids = (await manager.save(PlayerRow, accounts)).map(({ id }) => id);
  await manager.insert(
    ClassMemberRow,
    ids.map((playerId) => ({ classId, playerId, joinedAt: createdAt })),
  );
  return ids;
}

/** Each with the week in which it is played. */
async function setWork(
  manager: EntityManager,
  classId: string,
  { locale }: Setting,
  { subjects }: DemoBank,
  startOfWeek: WeekStart,
): Promise<(AssignmentRow & { week: number })[]> {
  const words = DEMO_WORDS[locale];
  const ids = subjects.map(({ id }) => id);
  const plans = [
    { week: 1, title: words.tablesWork, game: 'BATTLE', subjectIds: ids.slice(0, OWN_SUBJECTS), goal: 20 },
    {
      week: DEMO_WEEKS - 2,
      title: words.typingWork,
      game: 'TYPING',
      subjectIds: [] as string[],
      goal: PHRASES_A_SITTING,
    },
    { week: DEMO_WEEKS - 1, title: words.revision, game: 'BATTLE', subjectIds: ids, goal: 28 },
  ] as const;
  return manager.save(
    AssignmentRow,
    plans.map((plan) => ({
      ...plan,
      ...{ classId, locale, level: 'EASY' as const, phraseIds: [] },
      createdAt: new Date(startOfWeek(plan.week) - DAY_MS),
      dueAt: new Date(startOfWeek(plan.week + 1) - MINUTE_MS),
    })),
  );
}

/** In one statement with one parameter: the query builder takes seconds over thousands. */
async function insertRuns(manager: EntityManager, runs: Partial<TypingRunRow>[]): Promise<void> {
  const records = runs.map((run) => asColumns(run));
  if (!records[0]) return;
  const columns = Object.keys(records[0]).join();
  await manager.query(
    `INSERT INTO typing_runs (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::typing_runs, $1::text::json)`,
    [JSON.stringify(records)],
  );
}

/** Gives a teacher a simulated class, and returns its id. The play is seeded, so every demo tells the same story. */
export async function addDemoClass(
  manager: EntityManager,
  { clock, entropy }: Pick<Services, 'clock' | 'entropy'>,
  setting: Setting,
): Promise<string> {
  const { teacherId, locale } = setting;
  const random = seededRandom('demo');
  const now = clock.now();
  const calendar = await schoolCalendar(manager);
  const startOfWeek: WeekStart = (week) =>
    calendar.startOf(mondayOf(calendar.dayAt(now)) + 7 * (week + 1 - DEMO_WEEKS));
  const createdAt = new Date(startOfWeek(-1));
  const { id: classId } = await manager.save(ClassRow, {
    ...{ teacherId, createdAt, name: DEMO_WORDS[locale].className },
    ...{ code: drawJoinCode(entropy.random), isOpen: false },
  });
  const bank = await demoBank(manager, teacherId, locale);
  const work = await setWork(manager, classId, setting, bank, startOfWeek);
  const learners = (await enrol(manager, classId, createdAt)).map((id, index) =>
    newLearner(id, index + 1, bank, random),
  );
  const monsters = await loadLineup(manager);
  const phrases = await manager.find(PhraseRow, {
    where: { language: languageOf(locale), level: 'EASY', ownerId: IsNull() },
    order: { key: 'ASC' },
  });
  const answers: object[] = [];
  const runs: Partial<TypingRunRow>[] = [];

  for (const learner of learners) {
    const playerId = learner.id;
    for (const [week, opensAt] of sittingTimes(startOfWeek, now).entries()) {
      if (random() < ABSENCE_CHANCE) continue;
      const [battleWork, typingWork] = ['BATTLE', 'TYPING'].map((game) =>
        work.find((one) => one.week === week && one.game === game),
      );
      const subjects = bank.subjects.filter(({ id }) => battleWork?.subjectIds.includes(id) ?? true);
      const cards = bank.cards.filter(({ subjectId }) => subjects.some(({ id }) => id === subjectId));
      const opening = {
        playerId,
        kind: 'MAIN' as const,
        assignmentId: battleWork?.id ?? null,
        locale,
        subjects,
        clientId: null,
        offLimits: null,
      };
      let startsAt = opensAt;
      for (let questions = QUESTIONS_A_SITTING; questions > 0;) {
        const played = playBattle({ learner, week, startsAt, questions, cards, monsters }, random);
        const { row } = await insertBattle(manager, opening, played.state, startsAt);
        for (const { turn, at, result } of played.answers)
          answers.push(answerOf(...answerIn(row, turn, result, at)));
        questions -= played.answers.length;
        startsAt = played.endedAt + MINUTE_MS;
      }
      for (let typed = 0; typed < PHRASES_A_SITTING && phrases.length > 0; typed += 1) {
        const run = typePhrase(
          learner,
          pick(phrases, random),
          { week, startsAt: startsAt + typed * MINUTE_MS },
          random,
        );
        runs.push({ ...run, assignmentId: typingWork?.id ?? null });
      }
    }
  }
  await recordAnswers(manager, answers);
  await insertRuns(manager, runs);
  return classId;
}
