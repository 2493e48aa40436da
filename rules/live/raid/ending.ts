// What is said at the end. It names pupils only for what they did well.
import { type Cast, type Raid, type RaidSeat, revealedRounds, type Volley } from './state.ts';

const MOST_AWARDS = 3;
const MOST_MISSED = 5;
/** A question that more than this share got right is not worth the whole class's homework. */
const WELL_KNOWN = 0.8;

type Casts = (Cast | undefined)[];

/** The lengths of the runs of right answers, which is 0 between two misses. */
const runsOf = (casts: Casts): number[] =>
  casts
    .map((cast) => (cast?.isRight ? 'x' : ' '))
    .join('')
    .split(' ')
    .map(({ length }) => length);

const powersThatWorked = (casts: Casts, power: Cast['power']): number =>
  casts.filter((cast) => cast?.isRight && cast.power === power).length;

/** In the order given out. Each has a figure, and the least that is worth a prize. */
const AWARDS = {
  LONGEST_STREAK: { least: 3, figure: (casts: Casts): number => Math.max(...runsOf(casts)) },
  BEST_COMEBACK: {
    least: 2,
    figure: (casts: Casts): number =>
      casts.some((cast) => cast?.isRight === false) ? (runsOf(casts).at(-1) ?? 0) : 0,
  },
  STEADIEST: { least: 1, figure: (casts: Casts): number => (casts.every(Boolean) ? casts.length : 0) },
  SHIELD_KEEPER: { least: 1, figure: (casts: Casts): number => powersThatWorked(casts, 'MEND') },
  HEAVY_HITTER: { least: 1, figure: (casts: Casts): number => powersThatWorked(casts, 'DOUBLE_STRIKE') },
};

export interface Award<Seated> {
  kind: keyof typeof AWARDS;
  seat: Seated;
  figure: number;
}

/** Nobody gets two. `lot` settles ties, so that the first to join does not always win them. */
export function awardsOf<Seated extends RaidSeat>(
  raid: Raid,
  seats: readonly Seated[],
  lot: number,
): Award<Seated>[] {
  const rounds = revealedRounds(raid);
  const cut = lot % Math.max(1, seats.length);
  const candidates = new Set([...seats.slice(cut), ...seats.slice(0, cut)]);
  const awards = (Object.keys(AWARDS) as (keyof typeof AWARDS)[]).flatMap((kind) => {
    const [best] = [...candidates]
      .map((seat) => ({ kind, seat, figure: AWARDS[kind].figure(rounds.map((round) => seat.plays[round])) }))
      .sort((a, b) => b.figure - a.figure);
    if (!best || best.figure < AWARDS[kind].least) return [];
    candidates.delete(best.seat);
    return best;
  });
  return awards.slice(0, MOST_AWARDS);
}

const shareOf = ({ right, counted }: Volley): number => right / counted;

/** Worst first, by how each went when it was first asked. Those that nearly all knew are given only for want of others. */
export function mostMissed({ rounds }: Raid): { card: number; volley: Volley }[] {
  const missed = rounds
    .flatMap(({ card, volley, isComeback }) =>
      volley && !isComeback && volley.right < volley.counted ? { card, volley } : [],
    )
    .sort((a, b) => shareOf(a.volley) - shareOf(b.volley));
  const hard = missed.filter(({ volley }) => shareOf(volley) <= WELL_KNOWN);
  return (hard.length > 0 ? hard : missed).slice(0, MOST_MISSED);
}

/** A team's share of right answers so far. A round that counted only one of its members is left out, as it would give their verdict away. */
export function teamShare({ rounds }: Raid, team: number): number | null {
  const counts = rounds
    .flatMap(({ volley }) => volley?.teams[team - 1] ?? [])
    .filter(({ counted }) => counted > 1);
  const counted = counts.reduce((sum, count) => sum + count.counted, 0);
  return counted > 0 ? counts.reduce((sum, { right }) => sum + right, 0) / counted : null;
}
