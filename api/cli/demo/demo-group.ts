// A group of the school's, over two years: last year's is archived, and this year's has every sort of work, and a raid.
import type { EntityManager } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { DAY_MS } from '../../../rules/calendar.ts';
import { drawJoinCode } from '../../../rules/classes/join-code.ts';
import { nextYearOf, yearEndingOn } from '../../../rules/classes/school-year.ts';
import { languageOf, type Locale } from '../../../rules/locale.ts';
import type { Card } from '../../../rules/questions/question.ts';
import { AssignmentRow, PaperRow } from '../../entities/assignment.ts';
import { ClassMemberRow, ClassRow, CoTeacherRow } from '../../entities/class.ts';
import { PlayerRow } from '../../entities/player.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow, SubjectShareRow } from '../../entities/subject.ts';
import { type Credentials, prepareAdmin } from '../../features/admins/index.ts';
import { CARD } from '../../features/answers/index.ts';
import { fillPool, followBank } from '../../features/papers/index.ts';
import { hostRaid } from '../../features/rooms/index.ts';
import { schoolCalendar } from '../../features/settings/index.ts';
import { startNewYear } from '../../features/years/index.ts';
import { seededRandom } from '../../platform/seeded-random.ts';
import type { Services } from '../../platform/services.ts';
import { type Attempt, doWork, MISKEYED, percentages } from './marked-work.ts';
import { playRaid } from './raid.ts';
import { DEMO_WORDS } from './words.ts';

const GIVEN_NAMES = 'Aina Biel Carla Dídac Emma Fátima Gael Hugo Irene Jan Laia Marc'.split(' ');
const SURNAMES = 'Bosch Ruiz Amrani Puig Ortega Vidal Chen Soler Álvarez Font Serra Molina Pons'.split(' ');
const GROUP_PUPILS = 24;
const PASSWORD_BYTES = 6;

/** Their places in the list. The first has a password, and has yet to begin the open work. */
const CAST = { visitor: 0, late: 4, extended: 9, absent: 15, unfinished: 20 };

const PUPILS = Array.from({ length: GROUP_PUPILS }, (_, index) => {
  const givenName = GIVEN_NAMES[index % GIVEN_NAMES.length] as string;
  const surnames = [index, 3 * index + 5].map((step) => SURNAMES[step % SURNAMES.length]).join(' ');
  const name = `${givenName} ${surnames}`;
  return { name, nameKey: nameKey(name), givenName, surnames, schoolId: `DEMO${1001 + index}` };
});

type Plan = Pick<AssignmentRow, 'classId' | 'title' | 'mode'> & { cards: Card[]; dueInDays: number };

/** The colleague's, who lets the teacher edit it. */
async function sharedSubject(
  manager: EntityManager,
  { ownerId, teacherId, locale }: { ownerId: string; teacherId: string; locale: Locale },
): Promise<Card[]> {
  const [name, language] = [DEMO_WORDS[locale].percentages, languageOf(locale)];
  const { id: subjectId } = await manager.save(SubjectRow, { name, language, ownerId, inFreePlay: false });
  await manager.insert(SubjectShareRow, { subjectId, teacherId, canEdit: true });
  await manager.insert(
    QuestionRow,
    percentages([20, 40, 60, 80, 120, 160, 200, 240]).map((question) => ({
      ...question,
      subjectId,
      language,
    })),
  );
  return manager.query(`SELECT ${CARD} FROM questions WHERE subject_id = $1 ORDER BY sequence`, [subjectId]);
}

/** Returns the name and password of one of its pupils. */
export async function addDemoGroup(
  services: Services,
  teacherName: string,
  locale: Locale,
): Promise<Credentials> {
  const { db, clock, entropy } = services;
  const { manager } = db;
  const [words, random, now] = [DEMO_WORDS[locale], seededRandom('demo group'), clock.now()];
  const inDays = (days: number): Date => new Date(now + days * DAY_MS);
  const calendar = await schoolCalendar(manager);
  const endOfDay = (days: number): Date => new Date(calendar.startOf(calendar.dayAt(now) + days + 1) - 1000);
  const createdAt = inDays(-450);
  const account = { isGuest: false, avatar: 'STUDIOUS_WOMAN', createdAt } as const;

  const teacher = await manager.findOneByOrFail(PlayerRow, { name: teacherName });
  const teacherId = teacher.id;
  const colleague = {
    ...account,
    name: words.colleague,
    nameKey: nameKey(words.colleague),
    role: 'TEACHER',
  } as const;
  const { id: ownerId } = await manager.save(PlayerRow, colleague);
  const cards = await sharedSubject(manager, { ownerId, teacherId, locale });
  const rows = await manager.save(
    PlayerRow,
    PUPILS.map((pupil) => ({ ...pupil, ...account, isListed: true })),
  );
  const pupils = rows.map(({ id }) => ({ playerId: id, ability: 0.4 + 0.58 * random() }));

  async function set({ cards: asked, dueInDays, ...plan }: Plan): Promise<AssignmentRow> {
    const row = await manager.save(AssignmentRow, {
      ...{
        ...plan,
        locale,
        game: 'BATTLE',
        level: 'EASY',
        goal: asked.length,
        phraseIds: [],
        questionCount: null,
      },
      subjectIds: [...new Set(asked.map(({ subjectId }) => subjectId))],
      questionIds: asked.map(({ questionId }) => questionId),
      createdAt: inDays(dueInDays - 7),
      dueAt: endOfDay(dueInDays),
    });
    if (row.mode !== 'COUNT') await fillPool(manager, row, random);
    return row;
  }
  const attemptsOn = (day: number, but: Record<number, Partial<Attempt> | null> = {}): Attempt[] =>
    pupils.flatMap((pupil, place) =>
      but[place] === null ? [] : { ...pupil, startsAt: inDays(day).getTime(), ...but[place] },
    );

  const { id: oldId } = await manager.save(ClassRow, {
    ...{ teacherId, createdAt, name: words.group, isGroup: true, isOpen: false },
    code: drawJoinCode(entropy.random),
  });
  await manager.insert(CoTeacherRow, { classId: oldId, teacherId: ownerId, addedAt: createdAt });
  await manager.insert(
    ClassMemberRow,
    pupils.map(({ playerId }) => ({ classId: oldId, playerId, joinedAt: createdAt })),
  );
  const [easy, quizzed, mastered, practised] = [0, 10, 20, 30].map((from) =>
    cards.slice(from, from + 10),
  ) as [Card[], Card[], Card[], Card[]];
  const final = await set({
    classId: oldId,
    title: words.lastQuiz,
    mode: 'ONCE_EACH',
    cards: easy,
    dueInDays: -370,
  });
  await doWork(manager, final, attemptsOn(-371), random);
  const yearAgo = inDays(-365);
  await startNewYear(
    { ...services, clock: { ...clock, now: () => yearAgo.getTime() } },
    { year: yearEndingOn(yearAgo.toISOString()), moves: [{ id: oldId, fate: 'MOVE_UP' }], leaverIds: [] },
  );

  const { id: classId } = await manager.findOneByOrFail(ClassRow, {
    name: nextYearOf(words.group)?.nextName,
  });
  const practice = await set({
    classId,
    title: words.practice,
    mode: 'COUNT',
    cards: practised,
    dueInDays: -6,
  });
  await doWork(manager, practice, attemptsOn(-7, { [CAST.unfinished]: { most: 6 } }), random, practised);

  const raidAt = (): number => inDays(-5).getTime();
  const lobby = await hostRaid(
    manager,
    { db, clock: { ...clock, now: raidAt, steady: raidAt }, entropy },
    teacher,
    { subjectIds: [], questionIds: practised.map((card) => card.questionId), questionSeconds: 30, classId },
  );
  await playRaid(manager, lobby, pupils.toSpliced(CAST.absent, 1), seededRandom('demo raid'));

  const quiz = await set({ classId, title: words.quiz, mode: 'ONCE_EACH', cards: quizzed, dueInDays: -3 });
  const afterwards = { startsAt: inDays(-2).getTime() };
  await manager.insert(PaperRow, {
    assignmentId: quiz.id,
    playerId: rows[CAST.extended]?.id,
    dueAt: endOfDay(-1),
  });
  const exceptions = { [CAST.late]: afterwards, [CAST.extended]: afterwards, [CAST.absent]: null };
  await doWork(manager, quiz, attemptsOn(-4, exceptions), random);
  const { questionId, body } = quizzed.find(({ text }) => text === MISKEYED.text) as Card;
  await manager.save(QuestionRow, { id: questionId, body: { ...body, rightAnswers: [MISKEYED.right] } });
  await followBank(services);

  const mastery = await set({
    classId,
    title: words.mastery,
    mode: 'UNTIL_RIGHT',
    cards: mastered,
    dueInDays: 3,
  });
  const behind = { [CAST.visitor]: null, [CAST.absent]: null, [CAST.unfinished]: { most: 4 } };
  await doWork(manager, mastery, attemptsOn(-1, behind), random);

  const { id, name } = rows[CAST.visitor] as PlayerRow;
  const password = entropy.bytes(PASSWORD_BYTES).toString('hex');
  const { passwordHash } = await prepareAdmin(services, { name, password });
  await manager.update(PlayerRow, { id }, { passwordHash });
  return { name, password };
}
