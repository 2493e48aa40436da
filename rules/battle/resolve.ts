import { unanswered } from '../questions/question.ts';
import type { Random } from '../random.ts';
import { advanceClock, isOutOfTime, stopClock } from './clock.ts';
import { judgeAtTimeOut, withDraft } from './draft.ts';
import { cast, endQuestion } from './ending.ts';
import { addTime, buyHelp } from './mana.ts';
import { drink } from './potions.ts';
import { openSpell } from './spellbook.ts';
import { type BattleState, hasScroll } from './state.ts';
import { type BattleAction, quietly, Refusal, type Step } from './step.ts';
import { isFirstTry } from './work.ts';

const nextTurn = ({ state, events }: Step): Step => ({ state: { ...state, turn: state.turn + 1 }, events });

export const givenUp = (state: BattleState): BattleState => ({
  ...state,
  outcome: 'LOST',
  scroll: null,
  spellbook: [],
});

/** Ends a battle that has nothing left that it may ask. */
export const withdrawn = (state: BattleState): BattleState =>
  givenUp({ ...state, settings: { ...state.settings, isWithdrawn: true } });

/** A first try that has been seen is spent, or giving up would be a way to read the questions beforehand. */
function giveUp(state: BattleState, random: Random): Step {
  if (!hasScroll(state) || !isFirstTry(state)) return quietly(givenUp(state));
  const passed = endQuestion(state, unanswered('PASSED'), random);
  return passed.state.outcome === 'WON' ? passed : { ...passed, state: givenUp(passed.state) };
}

function timeOut(state: BattleState, random: Random): Step | null {
  return hasScroll(state) && isOutOfTime(state)
    ? endQuestion(state, judgeAtTimeOut(state.scroll), random)
    : null;
}

function apply(before: BattleState, action: BattleAction, now: number, random: Random): Step {
  const state = advanceClock(before, now);
  if (action.type === 'GIVE_UP') return giveUp(state, random);
  const tooLate = timeOut(
    action.type === 'CAST' ? advanceClock(withDraft(before, action, now), now) : state,
    random,
  );
  if (tooLate) return tooLate;
  if (action.type === 'DRINK') return drink(state, action.itemId);
  if (action.type === 'OPEN_SPELL') return quietly(openSpell(state, action.spellId, now, random));

  if (!hasScroll(state)) throw new Refusal('NO_SCROLL');
  if (action.type === 'RESUME') {
    if (state.scroll.runningSince !== null) throw new Refusal('NOT_PAUSED');
    return quietly({ ...state, scroll: { ...state.scroll, runningSince: now } });
  }
  // An action held up by a lost connection still counts, though its wait has stopped the clock.
  if (before.scroll?.runningSince === null) throw new Refusal('PAUSED');
  if ((action.type === 'REMOVE_OPTION' || action.type === 'ADD_TIME') && isFirstTry(state))
    throw new Refusal('FIRST_TRY');
  switch (action.type) {
    case 'CAST':
      return cast(state, action, random);
    case 'PASS':
      return endQuestion(state, unanswered('PASSED'), random);
    case 'REMOVE_OPTION':
      return quietly(buyHelp(state, random));
    case 'ADD_TIME':
      return quietly(addTime(state));
    case 'PAUSE':
      return quietly(stopClock(state, now));
  }
}

/** Plays one action, or throws a Refusal. When a question ends, the caller refills the spellbook. */
export function resolve(state: BattleState, action: BattleAction, now: number, random: Random): Step {
  if (state.outcome !== 'PLAYING') throw new Refusal('BATTLE_OVER');
  return nextTurn(apply(state, action, now, random));
}

/** Time passing with no action. It takes a turn only when the time runs out. */
export function tick(before: BattleState, now: number, random: Random): Step {
  const state = advanceClock(before, now);
  const tooLate = timeOut(state, random);
  return tooLate ? nextTurn(tooLate) : quietly(state);
}
