import type { Level } from '../level.ts';
import { pick, type Random } from '../random.ts';
import { offerSpells, openSpell } from './spellbook.ts';
import type { Card } from '../questions/question.ts';
import type { BattleState, Monster, Work } from './state.ts';

// Health follows the damage of each level's mix of spells, so that runs are equally long.
const STRENGTH: Record<Level, { health: number; damage: number }> = {
  EASY: { health: 0.92, damage: 0.7 },
  MEDIUM: { health: 1, damage: 1 },
  HARD: { health: 1.04, damage: 1.3 },
};

const atLevel = (monster: Monster, level: Level): Monster => ({
  ...monster,
  maxHealth: Math.max(1, Math.round(monster.maxHealth * STRENGTH[level].health)),
  damage: Math.max(1, Math.round(monster.damage * STRENGTH[level].damage)),
});

export interface BattleSetup {
  level: Level;
  settings: BattleState['settings'];
  /** In the order they are met, with their strength at the medium level. */
  monsters: Monster[];
  candidates: Card[];
  work?: Work;
}

/** A new battle with its first scroll open, on a question of the battle's own level where there is one. */
export function startBattle(setup: BattleSetup, now: number, random: Random): BattleState {
  const { level, settings, monsters, candidates, work = null } = setup;
  const lineup = settings.rematch || work ? monsters : monsters.map((monster) => atLevel(monster, level));
  const fresh: BattleState = {
    turn: 0,
    outcome: 'PLAYING',
    level,
    settings,
    score: 0,
    speedPoints: 0,
    streak: 0,
    health: settings.maxHealth,
    mana: settings.maxMana,
    bankedMs: 0,
    lineup,
    monsterIndex: 0,
    monsterHealth: lineup[0]?.maxHealth ?? 0,
    fightQuestions: 0,
    inventory: [],
    spellbook: [],
    scroll: null,
    askedIds: [],
    lastResult: null,
    classPauses: [],
    work,
  };
  const state = offerSpells(fresh, candidates, random);
  const first = state.spellbook.find(({ card }) => card.level === level) ?? pick(state.spellbook, random);
  return openSpell(state, first.id, now, random);
}
