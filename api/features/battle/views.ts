// Everything that leaves the server about a battle is built here, field by field, so no right answer slips out.
import { hidesResult, type OffLimits, showsTranscript } from '../../../rules/battle/off-limits.ts';
import {
  type BattleState,
  lapsBefore,
  monsterAt,
  type QuestionResult,
  type Scroll,
  type Spell,
} from '../../../rules/battle/state.ts';
import type { BattleEvent } from '../../../rules/battle/step.ts';
import { isCharged, opponentOf } from '../../../rules/battle/tricks.ts';
import { isFirstTry, questionsLeft } from '../../../rules/battle/work.ts';
import { isBetweenFights } from '../../../rules/detours/gap.ts';
import { languageOf } from '../../../rules/locale.ts';
import type * as Api from '../../generated/schema.ts';
import { askedView, solutionView, withoutKey } from '../answers/index.ts';
import { type CheckedBattle, hasNoSubjectLeft, type StoredBattle } from './read-battle.ts';

function spellView({ id, element, damage, bonusDamage = 0, card }: Spell): Api.Spell {
  return {
    id,
    element,
    damage,
    bonusDamage,
    subject: card.subject,
    language: card.language,
    level: card.level,
  };
}

function scrollView(
  scroll: Scroll,
  { spellbook, work }: BattleState,
  { readsTranscripts = false }: OffLimits,
): Api.Scroll {
  return {
    ...askedView(scroll.spell.card, scroll, readsTranscripts),
    spell: spellView(scroll.spell),
    chosenFrom: spellbook.map(spellView),
    remainingMs: scroll.remainingMs,
    paused: scroll.runningSince === null,
    interrupted: scroll.interrupted,
    isFirstTry: isFirstTry({ work, scroll }),
  };
}

export function resultView(result: QuestionResult, limits: OffLimits): Api.QuestionResolved {
  const { spell, tookMs, points, bankedMs, interrupted, wasCutShort = false } = result;
  const solution = solutionView(spell.card, result, showsTranscript(limits, spell.card));
  return {
    ...(limits.holdsKeys ? withoutKey(solution) : solution),
    spell: spellView(spell),
    tookMs,
    points,
    bankedMs,
    interrupted,
    wasCutShort,
  };
}

function opponentView({ row, state }: StoredBattle, index: number): Api.Opponent {
  const isFought = index === state.monsterIndex;
  const { id, names, look, maxHealth, damage, zone, weakness, trick } = isFought
    ? opponentOf(state)
    : monsterAt(state, index);
  const waitingHealth = index < state.monsterIndex ? 0 : maxHealth;
  return {
    id,
    names,
    look,
    maxHealth,
    damage,
    zone,
    weakness,
    trick,
    name: names[languageOf(row.locale)],
    number: index + 1,
    health: isFought ? state.monsterHealth : waitingHealth,
    charged: isFought && isCharged(state),
  };
}

const canShow = ({ row }: CheckedBattle, { spell }: QuestionResult): boolean =>
  !hidesResult(row.offLimits, spell.card);

export const monstersBeaten = ({ outcome, lineup, monsterIndex }: BattleState): number =>
  outcome === 'WON' ? lineup.length : monsterIndex;

export function battleView(battle: CheckedBattle): Api.Battle {
  const { turn, outcome, level, score, streak, health, mana, bankedMs, settings } = battle.state;
  const { lineup, monsterIndex, inventory, spellbook, scroll, lastResult, work } = battle.state;
  const laps = lapsBefore(lineup, monsterIndex);
  return {
    id: battle.row.id,
    kind: battle.row.kind,
    assignmentId: battle.row.assignmentId,
    untimed: settings.untimed,
    turn,
    outcome,
    withdrawn: outcome === 'LOST' && health > 0 && (settings.isWithdrawn ?? hasNoSubjectLeft(battle)),
    level,
    score,
    streak,
    health,
    mana,
    bankedMs,
    settings,
    monster: opponentView(battle, monsterIndex),
    lineup: lineup.map((_, place) => opponentView(battle, laps * lineup.length + place)),
    lap: laps + 1,
    monsterCount: lineup.length,
    monstersBeaten: monstersBeaten(battle.state),
    questionsLeft: work && questionsLeft(work),
    keepsQuestionsBack: Boolean(battle.row.offLimits.keptBackIds?.length),
    inventory: inventory
      .map(({ item: { id, kind, strength }, count }) => ({ itemId: id, kind, strength, count }))
      .sort(
        (a, b) => a.kind.localeCompare(b.kind) || a.strength - b.strength || a.itemId.localeCompare(b.itemId),
      ),
    spellbook: scroll ? [] : spellbook.map(spellView),
    betweenFights: isBetweenFights(battle.state),
    scroll: scroll && scrollView(scroll, battle.state, battle.row.offLimits),
    lastResult:
      !scroll && lastResult && canShow(battle, lastResult)
        ? resultView(lastResult, battle.row.offLimits)
        : null,
  };
}

function eventView(battle: CheckedBattle, event: BattleEvent): Api.BattleEvent {
  switch (event.type) {
    case 'QuestionResolved':
      return { __typename: event.type, ...resultView(event.result, battle.row.offLimits) };
    case 'MonsterDamaged':
      return {
        __typename: event.type,
        element: event.element,
        amount: event.amount,
        bonusDamage: event.bonusDamage ?? 0,
        healthAfter: event.healthAfter,
      };
    case 'MonsterCharged':
      return { __typename: event.type, damage: event.damage };
    case 'WeaknessChanged':
      return { __typename: event.type, weakness: event.weakness };
    case 'MonsterHealed':
    case 'MageDamaged':
      return { __typename: event.type, amount: event.amount, healthAfter: event.healthAfter };
    case 'MageRevived':
      return { __typename: event.type, healthAfter: event.healthAfter };
    case 'MonsterDefeated':
      return { __typename: event.type, monster: opponentView(battle, event.monsterIndex) };
    case 'MonsterAppeared':
      return { __typename: event.type, monster: opponentView(battle, event.monsterIndex) };
    case 'ItemDropped':
      return {
        __typename: event.type,
        itemId: event.item.id,
        kind: event.item.kind,
        strength: event.item.strength,
      };
    case 'PotionDrunk':
      return { __typename: event.type, kind: event.item.kind, amount: event.amount };
  }
}

export function stepView(battle: CheckedBattle, events: BattleEvent[]): Api.BattleStep {
  const shown = events.filter((event) => event.type !== 'QuestionResolved' || canShow(battle, event.result));
  return { battle: battleView(battle), events: shown.map((event) => eventView(battle, event)) };
}
