// What the parts of a raid's page share about its data.
import type { RaidResultsFragment } from '../../../../net/generated/admin.ts';
import { type Question, questionOf } from '../../results/results.ts';
import { type Loaded, type People, peopleOf, type Person } from '../people.tsx';

type Row = RaidResultsFragment['rows'][number];

export type Cell = Row['cells'][number];
export type Player = Person & Row;

export interface Round extends Omit<RaidResultsFragment['rounds'][number], 'question'> {
  /** Of its cell in each row. */
  place: number;
  /** Null unless it was revealed with someone there. */
  share: number | null;
  question: Question | null;
}

export interface Results extends Pick<Loaded, 'room' | 'classId'>, People<Row> {
  rounds: Round[];
  /** Worst first, each numbered by its round. */
  missed: Question[];
}

export function resultsOf(loaded: Loaded, raid: RaidResultsFragment): Results {
  const { room, classId } = loaded;
  const rounds = raid.rounds.map((round, place): Round => {
    const share = round.countedCount > 0 ? round.rightCount / round.countedCount : null;
    // Silence is a miss in a raid, and the share is the one that the projector showed.
    const question = round.question && { ...questionOf(round.question, round.number), meanShare: share };
    return { ...round, place, share, question };
  });
  return {
    ...{ room, classId, rounds },
    ...peopleOf(loaded, raid.rows),
    missed: raid.mostMissed.flatMap(
      (number) => rounds.find((round) => round.number === number)?.question ?? [],
    ),
  };
}
