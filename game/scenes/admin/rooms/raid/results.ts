// What the parts of a raid's page share about its data.
import type { RaidResultsFragment, RoomResultsQuery } from '../../../../net/generated/admin.ts';
import { type Listed, listed, type Question, questionOf } from '../../results/results.ts';

export type Loaded = RoomResultsQuery['roomResults'];
type Row = RaidResultsFragment['rows'][number];

export type Cell = Row['cells'][number];
export type Person = Loaded['people'][number] & Listed;
export type Player = Person & Row;

export interface Round extends Omit<RaidResultsFragment['rounds'][number], 'question'> {
  /** Of its cell in each row. */
  place: number;
  /** Null unless it was revealed with someone there. */
  share: number | null;
  question: Question | null;
}

export interface Results extends Pick<Loaded, 'room' | 'classId'> {
  rounds: Round[];
  /** With those who were removed. */
  players: Player[];
  absent: Person[];
  /** Worst first, each numbered by its round. */
  missed: Question[];
}

export function resultsOf({ room, classId, people: everyone }: Loaded, raid: RaidResultsFragment): Results {
  const people = listed(everyone, ({ schoolId, number, name }) => schoolId ?? (number ? `#${number}` : name));
  const rows = new Map(raid.rows.map((row) => [row.playerId, row]));
  const rounds = raid.rounds.map((round, place): Round => {
    const share = round.countedCount > 0 ? round.rightCount / round.countedCount : null;
    // Silence is a miss in a raid, and the share is the one that the projector showed.
    const question = round.question && { ...questionOf(round.question, round.number), meanShare: share };
    return { ...round, place, share, question };
  });
  return {
    ...{ room, classId, rounds },
    players: people.flatMap((person) => {
      const row = rows.get(person.id);
      return row ? { ...person, ...row } : [];
    }),
    absent: people.filter(({ attendance }) => attendance === 'ABSENT'),
    missed: raid.mostMissed.flatMap(
      (number) => rounds.find((round) => round.number === number)?.question ?? [],
    ),
  };
}
