import { ENOUGH_PHRASES, groupBy, median, medianMs, tallyOf } from '../../../rules/reports/figures.ts';
import type { Player, PupilReport, QueryPupilReportArgs } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { loadAnswers } from './class-answers.ts';
import { scopeOf } from './scope.ts';
import { flagViews, subjectTallies } from './views.ts';
import { dayOf, mondayOf, mondaysBetween } from './weeks.ts';

const PHRASES = `
SELECT words_per_minute AS speed, date_part('epoch', finished_at) * 1000 AS "atMs"
FROM typing_runs WHERE player_id = $1 AND finished_at >= $2 AND recordable ORDER BY finished_at`;

const weekOf = ({ atMs }: { atMs: number }): string => dayOf(mondayOf(atMs));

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
  const phrases = await manager.query<{ speed: number; atMs: number }[]>(PHRASES, [pupil.id, scope.since]);

  const [answersBy, phrasesBy] = [groupBy(own.answers, weekOf), groupBy(phrases, weekOf)];
  const firstMs = (own.answers[0] ?? phrases[0])?.atMs;
  const mondays =
    firstMs === undefined
      ? []
      : mondaysBetween(Math.min(firstMs, phrases[0]?.atMs ?? firstMs), services.clock.now());
  const weeks = mondays.map((monday) => {
    const answers = answersBy.get(monday) ?? [];
    const speeds = (phrasesBy.get(monday) ?? []).map(({ speed }) => speed);
    return {
      monday,
      tally: tallyOf(answers),
      medianMs: medianMs(answers),
      phrases: speeds.length,
      wordsPerMinute: median(speeds),
      isSmallTypingSample: speeds.length < ENOUGH_PHRASES,
    };
  });
  return { name: pupil.name, flags: flagViews(own), subjects: subjectTallies(own), weeks };
}
