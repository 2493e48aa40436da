// In marked work, what a pupil has placed, typed or ticked is judged when the time runs out.
import type { Answer, Response } from '../questions/kind.ts';
import { judge, type Judgement, kindOf, unanswered } from '../questions/question.ts';
import { msPastTime } from './clock.ts';
import { type BattleState, hasScroll, type Scroll } from './state.ts';

/** What is sent as the time runs out still has the network to cross. */
export const DRAFT_GRACE_MS = 2_000;

function responseTo(scroll: Scroll, answer: Answer): Response | undefined {
  const response = kindOf(scroll.spell.card).respond(scroll, answer);
  return typeof response === 'string' ? undefined : response;
}

/** A number that is half typed costs only its own gap. */
function usablePartsOf(scroll: Scroll, parts: string[]): string[] {
  const alone = (place: number): string[] => parts.map((part, index) => (index === place ? part : ''));
  return parts.map((part, place) => (responseTo(scroll, { parts: alone(place) }) ? part : ''));
}

/** Takes the state before its clock is brought up to `now`. A draft that comes late, or during a stop, is ignored. */
export function withDraft(state: BattleState, answer: Answer, now: number): BattleState {
  if (!state.work || !hasScroll(state) || state.scroll.runningSince === null) return state;
  if (msPastTime(state, now) > DRAFT_GRACE_MS) return state;
  const { scroll } = state;
  const parts = answer.parts && answer.parts.length === scroll.slots?.length ? answer.parts : null;
  const draft = responseTo(scroll, { ...answer, parts: parts && usablePartsOf(scroll, parts) });
  return { ...state, scroll: { ...scroll, draft } };
}

export const judgeAtTimeOut = ({ spell, draft }: Scroll): Judgement & { wasCutShort?: true } =>
  draft ? { ...judge(spell.card, draft), wasCutShort: true } : unanswered('TIMED_OUT');
