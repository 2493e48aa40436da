import type { Answer } from '../questions/kind.ts';
import { judge, type Judgement, kindOf, type Verdict } from '../questions/question.ts';
import type { Random } from '../random.ts';
import { answerSpeed } from './allowance.ts';
import { hitMage, hitMonster } from './blows.ts';
import { ownTimeLeft } from './clock.ts';
import { CEILING } from './ranges.ts';
import { pointsFor } from './score.ts';
import { BANK_CEILING_MS } from './settings.ts';
import { type BattleState, fullDamage, type OpenBattle, type QuestionResult } from './state.ts';
import { quietly, Refusal, type Step } from './step.ts';
import { playTrick } from './tricks.ts';
import { afterTry, isFirstTry, keepPace } from './work.ts';

function streakAfter(streak: number, verdict: Verdict): number {
  if (verdict === 'RIGHT') return streak + 1;
  return verdict === 'PASSED' ? streak : 0;
}

export function cast(open: OpenBattle, answer: Answer, random: Random): Step {
  const { card } = open.scroll.spell;
  const response = kindOf(card).respond(open.scroll, answer);
  if (typeof response === 'string') throw new Refusal(response);
  return endQuestion(open, judge(card, response), random);
}

export function endQuestion(open: OpenBattle, judgement: Judgement, random: Random): Step {
  const { verdict } = judgement;
  const { settings, streak } = open;
  const { spell, interrupted, elapsedMs } = open.scroll;
  const spareMs = verdict === 'RIGHT' || verdict === 'WRONG' ? ownTimeLeft(open) : 0;
  const bankedMs = Math.min(settings.maxBankedMs ?? BANK_CEILING_MS, open.bankedMs + spareMs);
  const pointsAt = (speed: number): number =>
    verdict === 'RIGHT' ? pointsFor({ damage: fullDamage(spell), streak, speed, interrupted }) : 0;
  const result: QuestionResult = {
    ...judgement,
    spell,
    tookMs: elapsedMs,
    points: pointsAt(answerSpeed(open, random)),
    bankedMs: bankedMs - open.bankedMs,
    interrupted,
    ...(isFirstTry(open) && { isFirstTry: true }),
  };
  const work = open.work && afterTry(open.work, spell.card.questionId, verdict);
  const score = Math.min(CEILING, open.score + result.points);
  const closed: BattleState = {
    ...open,
    score,
    speedPoints: Math.min(score, open.speedPoints + result.points - pointsAt(0)),
    streak: streakAfter(streak, verdict),
    bankedMs,
    scroll: null,
    spellbook: [],
    lastResult: result,
    work,
  };
  const hit = verdict === 'RIGHT' ? hitMonster(closed, spell, random) : hitMage(closed);
  const blow = work ? keepPace(hit, work, random) : hit;
  const fightGoesOn = blow.state.outcome === 'PLAYING' && blow.state.monsterIndex === open.monsterIndex;
  const trick = fightGoesOn ? playTrick(blow.state, verdict) : quietly(blow.state);
  return {
    state: trick.state,
    events: [{ type: 'QuestionResolved', result }, ...blow.events, ...trick.events],
  };
}
