import type { Random } from '../random.ts';
import { hitMage, hitMonster } from './blows.ts';
import { ownTimeLeft } from './clock.ts';
import { pointsFor } from './score.ts';
import { BANK_CEILING_MS } from './settings.ts';
import type { BattleState, OpenBattle, QuestionResult, Verdict } from './state.ts';
import type { Step } from './step.ts';

function streakAfter(streak: number, verdict: Verdict): number {
  if (verdict === 'RIGHT') return streak + 1;
  return verdict === 'PASSED' ? streak : 0;
}

export function endQuestion(
  open: OpenBattle,
  verdict: Verdict,
  givenAnswers: string[],
  random: Random,
): Step {
  const { settings, streak } = open;
  const { spell, interrupted, elapsedMs } = open.scroll;
  const spareMs = verdict === 'RIGHT' || verdict === 'WRONG' ? ownTimeLeft(open) : 0;
  const bankedMs = Math.min(settings.maxBankedMs ?? BANK_CEILING_MS, open.bankedMs + spareMs);
  const speed = spareMs / settings.questionMs;
  const result: QuestionResult = {
    verdict,
    spell,
    givenAnswers,
    tookMs: elapsedMs,
    points: verdict === 'RIGHT' ? pointsFor({ damage: spell.damage, streak, speed, interrupted }) : 0,
    bankedMs: bankedMs - open.bankedMs,
    interrupted,
  };
  const closed: BattleState = {
    ...open,
    score: open.score + result.points,
    streak: streakAfter(streak, verdict),
    bankedMs,
    scroll: null,
    spellbook: [],
    lastResult: result,
  };
  const blow = verdict === 'RIGHT' ? hitMonster(closed, spell, random) : hitMage(closed);
  return { state: blow.state, events: [{ type: 'QuestionResolved', result }, ...blow.events] };
}
