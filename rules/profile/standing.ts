import type { BattleKind } from '../battle/kinds.ts';
import type { Level, Outcome } from '../level.ts';
import { BADGE_GOALS, BADGE_IDS, type BadgeId } from './badges.ts';
import { EXPERIENCE, levelAt, longestStreak, provenAnswers, type Verdicts } from './experience.ts';

export interface BattleDeeds {
  kind: BattleKind;
  level: Level;
  locale: string;
  outcome: Outcome;
  verdicts: Verdicts;
  monstersBeaten: number;
  bossesBeaten: number;
}

/** All that a standing is made from. No length of time and no count of games played is among it. */
export interface Deeds {
  battles: BattleDeeds[];
  /** Different phrases typed with good accuracy, and with no mistake at all. */
  goodPhrases: number;
  perfectPhrases: number;
  /** Words per minute, with good accuracy. */
  topSpeed: number;
  /** Codes cracked in few guesses, and how many of them were hard. */
  quickCodes: number;
  quickHardCodes: number;
}

export interface Standing {
  experience: number;
  level: number;
  badges: { id: BadgeId; progress: number; goal: number; earned: boolean }[];
}

function feats(deeds: Deeds, answers: number): Record<BadgeId, number> {
  const { battles } = deeds;
  const most = (measure: (battle: BattleDeeds) => number): number =>
    battles.reduce((best, battle) => Math.max(best, measure(battle)), 0);
  const wins = battles.filter(({ kind, outcome }) => kind === 'MAIN' && outcome === 'WON');
  const proven = battles.filter(({ verdicts }) => provenAnswers(verdicts) > 0);
  return {
    FIRST_MONSTER: most(({ monstersBeaten }) => monstersBeaten),
    BOSS_BEATER: most(({ bossesBeaten }) => bossesBeaten),
    TOWER_TOP: wins.length,
    ON_FIRE: most(({ verdicts }) => longestStreak(verdicts)),
    FLAWLESS: wins.filter(({ verdicts }) => /^R+$/.test(verdicts)).length,
    ARCHMAGE: wins.filter(({ level }) => level === 'HARD').length,
    CLOUD_WALKER: most(({ kind, monstersBeaten }) => (kind === 'ENDLESS' ? monstersBeaten : 0)),
    SCHOLAR: answers,
    POLYGLOT: new Set(proven.map(({ locale }) => locale)).size,
    SWIFT_QUILL: Math.floor(deeds.topSpeed),
    STEADY_HAND: deeds.perfectPhrases,
    CODEBREAKER: deeds.quickHardCodes,
  };
}

export function standingOf(deeds: Deeds): Standing {
  const answers = deeds.battles.reduce((sum, { verdicts }) => sum + provenAnswers(verdicts), 0);
  const reached = feats(deeds, answers);
  const badges = BADGE_IDS.map((id) => {
    const goal = BADGE_GOALS[id];
    return { id, goal, progress: Math.min(reached[id], goal), earned: reached[id] >= goal };
  });
  const experience =
    answers * EXPERIENCE.answer +
    deeds.goodPhrases * EXPERIENCE.phrase +
    deeds.quickCodes * EXPERIENCE.code +
    badges.filter(({ earned }) => earned).length * EXPERIENCE.badge;
  return { experience, level: levelAt(experience), badges };
}
