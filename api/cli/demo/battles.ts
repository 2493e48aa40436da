import { MODE_OF } from '../../../rules/battle/kinds.ts';
import { resolve, tick } from '../../../rules/battle/resolve.ts';
import { DEFAULT_SETTINGS, SAVE_INTERVAL_MS } from '../../../rules/battle/settings.ts';
import { needsSpells, offerSpells } from '../../../rules/battle/spellbook.ts';
import { startBattle } from '../../../rules/battle/start.ts';
import type { BattleState, Monster, QuestionResult } from '../../../rules/battle/state.ts';
import type { Card } from '../../../rules/questions/question.ts';
import type { BattleAction } from '../../../rules/battle/step.ts';
import { pick, type Random } from '../../../rules/random.ts';
import { type Learner, respond } from './learner.ts';

export interface Sitting {
  learner: Learner;
  week: number;
  startsAt: number;
  questions: number;
  cards: Card[];
  monsters: Monster[];
}

export interface PlayedBattle {
  state: BattleState;
  endedAt: number;
  answers: { turn: number; at: number; result: QuestionResult }[];
}

const CANDIDATES = 9;
const PAUSE_MS = 30_000;

/** Plays by the game's own rules until the battle ends, and gives up if the sitting ends first. */
export function playBattle(sitting: Sitting, random: Random): PlayedBattle {
  const { learner, week, cards, monsters } = sitting;
  const draw = (): Card[] => [...new Set(Array.from({ length: CANDIDATES }, () => pick(cards, random)))];
  const settings = { ...DEFAULT_SETTINGS, ...MODE_OF.MAIN };
  const answers: PlayedBattle['answers'] = [];
  let now = sitting.startsAt;
  let state = startBattle({ level: 'EASY', settings, monsters, candidates: draw() }, now, random);

  function act(action: BattleAction): void {
    const step = resolve(state, action, now, random);
    for (const event of step.events)
      if (event.type === 'QuestionResolved')
        answers.push({ turn: state.turn, at: now, result: event.result });
    state = needsSpells(step.state) ? offerSpells(step.state, draw(), random) : step.state;
  }

  while (state.outcome === 'PLAYING') {
    if (answers.length >= sitting.questions) act({ type: 'GIVE_UP' });
    else if (!state.scroll) act({ type: 'OPEN_SPELL', spellId: pick(state.spellbook, random).id });
    else {
      const { answer, tookMs } = respond(learner, state.scroll, week, random);
      if (random() < learner.pauseChance) {
        act({ type: 'PAUSE' });
        now += PAUSE_MS;
        act({ type: 'RESUME' });
      }
      for (let left = tookMs; left > 0; left -= SAVE_INTERVAL_MS) {
        now += Math.min(left, SAVE_INTERVAL_MS);
        state = tick(state, now, random).state;
      }
      act({ type: 'CAST', ...answer });
    }
  }
  return { state, endedAt: now, answers };
}
