import type { EntityManager } from 'typeorm';
import type { BattleEvent, Step } from '../../../rules/battle/step.ts';
import type { BattleStep } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { refillSpellbook } from './candidates.ts';
import { lockOwnBattle, readOwnBattle } from './read-battle.ts';
import { recall, type RecentBattle, remember } from './recent-battles.ts';
import { stepView } from './views.ts';
import { type Bookkeeping, Overtaken, saveStep } from './write-battle.ts';

export interface Move {
  /** Nothing is written if its state is the very one that was given. */
  step: Step;
  bookkeeping?: Bookkeeping;
}

/** It may be called more than once, so it must write nothing. */
type Decide = (battle: RecentBattle, now: number, manager: EntityManager) => Move | Promise<Move>;

interface Played {
  battle: RecentBattle;
  events: BattleEvent[];
}

async function play(
  { entropy: { random } }: Services,
  manager: EntityManager,
  battle: RecentBattle,
  { step, bookkeeping }: Move,
  now: number,
): Promise<Played> {
  const { events } = step;
  const { state, shortlist } = await refillSpellbook(manager, battle, step.state, now, random);
  if (state === battle.state) return { battle, events };
  const saved = await saveStep(manager, battle, { state, events }, now, bookkeeping);
  return { battle: { ...saved, shortlist }, events };
}

function unlessOvertaken(error: unknown): null {
  if (error instanceof Overtaken) return null;
  throw error;
}

/**
 * Plays a move on the battle as this process last left it; failing that, on a fresh read; and if that is overtaken too,
 * behind the row's lock, where it cannot be. Only a write proves that a remembered battle is still the stored one, so
 * nothing else that comes of one is believed, a refusal included.
 */
export async function changeBattle(
  services: Services,
  playerId: string,
  id: string,
  decide: Decide,
): Promise<BattleStep> {
  const { db, clock } = services;

  async function onStored(manager: EntityManager, battle: RecentBattle): Promise<Played> {
    const now = clock.now();
    return play(services, manager, battle, await decide(battle, now, manager), now);
  }

  async function onRemembered(battle: RecentBattle | undefined): Promise<Played | null> {
    if (battle?.row.id !== id) return null;
    const now = clock.now();
    let move: Move;
    try {
      move = await decide(battle, now, db.manager);
    } catch {
      return null;
    }
    const played = await play(services, db.manager, battle, move, now);
    return played.battle === battle ? null : played;
  }

  const { battle, events } =
    (await onRemembered(recall(db, playerId)).catch(unlessOvertaken)) ??
    (await onStored(db.manager, await readOwnBattle(db.manager, playerId, id)).catch(unlessOvertaken)) ??
    (await db.transaction(async (manager) => onStored(manager, await lockOwnBattle(manager, playerId, id))));
  remember(db, battle);
  return stepView(battle, events);
}
