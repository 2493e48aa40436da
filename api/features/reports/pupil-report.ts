import { type Day, isoDate, mondayOf } from '../../../rules/calendar.ts';
import { groupBy } from '../../../rules/lists.ts';
import { ENOUGH_PHRASES, median, medianMs, tallyOf } from '../../../rules/reports/figures.ts';
import type { Player, PupilReport, QueryPupilReportArgs } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { answerSlices, type ClassAnswer, loadAnswers } from './class-answers.ts';
import { scopeOf } from './scope.ts';
import { flagViews, subjectTallies } from './views.ts';

const PHRASES = `
SELECT words_per_minute AS speed, date_part('epoch', finished_at) * 1000 AS "atMs"
FROM typing_runs WHERE player_id = $1 AND finished_at >= $2 AND (finished_at > $3) IS NOT TRUE
  AND (recordable OR is_late) ORDER BY finished_at`;

export async function pupilReport(
  services: Services,
  caller: Player,
  input: QueryPupilReportArgs,
): Promise<PupilReport> {
  const { manager } = services.db;
  const scope = await scopeOf(services, caller, input);
  const pupil = scope.pupils.find(({ id }) => id === input.pupilId);
  if (!pupil) throw new Failure('NOT_FOUND', { field: 'pupilId' });
  const own = await loadAnswers(manager, { ...scope, pupils: [pupil] });
  const phrases = await manager.query<{ speed: number; atMs: number }[]>(PHRASES, [
    pupil.id,
    scope.since,
    scope.until,
  ]);

  const weekOf = ({ atMs }: { atMs: number }): Day => mondayOf(scope.calendar.dayAt(atMs));
  const dated: (ClassAnswer & { monday: Day })[] = [];
  for await (const slice of answerSlices(own.answers))
    dated.push(...slice.map((answer) => ({ ...answer, monday: weekOf(answer) })));
  const [answersBy, phrasesBy] = [groupBy(dated, ({ monday }) => monday), groupBy(phrases, weekOf)];
  const thisWeek = weekOf({ atMs: scope.until?.getTime() ?? services.clock.now() });
  const mondays: Day[] = [];
  for (let day = Math.min(...answersBy.keys(), ...phrasesBy.keys()); day <= thisWeek; day += 7)
    mondays.push(day);
  const weeks = mondays.map((monday) => {
    const answers = answersBy.get(monday) ?? [];
    const speeds = (phrasesBy.get(monday) ?? []).map(({ speed }) => speed);
    return {
      monday: isoDate(monday),
      tally: tallyOf(answers),
      medianMs: medianMs(answers),
      phrases: speeds.length,
      wordsPerMinute: median(speeds),
      isSmallTypingSample: speeds.length < ENOUGH_PHRASES,
    };
  });
  return { name: pupil.name, flags: flagViews(own), subjects: subjectTallies(own), weeks };
}
