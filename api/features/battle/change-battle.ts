import type { EntityManager } from 'typeorm';
import type { BattleEvent, Step } from '../../../rules/battle/step.ts';
import type { BattleStep } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { refillSpellbook } from './candidates.ts';
import { lockBattlesOf, takeInHand } from './in-hand.ts';
import { isInHand, lockOwnBattle, readOwnBattle } from './read-battle.ts';
import { recall, type RecentBattle, remember } from './recent-battles.ts';
import { stepView } from './views.ts';
import { type Bookkeeping, Overtaken, saveStep } from './write-battle.ts';

export interface Move {
  /** Nothing is written if its state is the very one that was given. */
  step: Step;
  bookkeeping?: Bookkeeping;
}

/** It may be called more than once, so it must write nothing. `now` is in steady time. */
type Decide = (battle: RecentBattle, now: number, manager: EntityManager) => Move | Promise<Move>;

interface Played {
  battle: RecentBattle;
  events: BattleEvent[];
}

async function play(
  { clock, entropy: { random } }: Services,
  manager: EntityManager,
  battle: RecentBattle,
  { step, bookkeeping }: Move,
): Promise<Played> {
  const now = clock.now();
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
 * or is not in hand, behind the row's lock. Only a write proves that a remembered battle is still the stored one, so
 * nothing else that comes of one is believed, a refusal included.
 */
export async function changeBattle(
  services: Services,
  playerId: string,
  id: string,
  decide: Decide,
): Promise<BattleStep> {
  const { db, clock } = services;

  async function onRemembered(battle: RecentBattle | undefined): Promise<Played | null> {
    if (battle?.row.id !== id) return null;
    let move: Move;
    try {
      move = await decide(battle, clock.steady(), db.manager);
    } catch {
      return null;
    }
    const played = await play(services, db.manager, battle, move);
    return played.battle === battle ? null : played;
  }

  async function onFreshRead(): Promise<Played | null> {
    const battle = await readOwnBattle(db.manager, playerId, id);
    if (!isInHand(battle)) return null;
    return play(services, db.manager, battle, await decide(battle, clock.steady(), db.manager));
  }

  /** A refusal leaves the battle in hand, since the caller's turn may be stale for what that changed. */
  async function behindLock(manager: EntityManager): Promise<Played | { refusal: unknown }> {
    const allowance = await lockBattlesOf(manager, playerId);
    const battle = await takeInHand(services, manager, await lockOwnBattle(manager, playerId, id), allowance);
    let move: Move;
    try {
      move = await decide(battle, clock.steady(), manager);
    } catch (refusal) {
      return { refusal };
    }
    return play(services, manager, battle, move);
  }

  const played =
    (await onRemembered(recall(db, playerId)).catch(unlessOvertaken)) ??
    (await onFreshRead().catch(unlessOvertaken)) ??
    (await db.transaction(behindLock));
  if ('refusal' in played) throw played.refusal;
  const { battle, events } = played;
  remember(db, battle);
  return stepView(battle, events);
}
