// Everything that leaves the server about a battle is built here, field by field, so no right answer slips out.
import {
  contentOf,
  monsterAt,
  type QuestionResult,
  type Scroll,
  type Spell,
} from '../../../rules/battle/state.ts';
import type { BattleEvent } from '../../../rules/battle/step.ts';
import { languageOf } from '../../../rules/locale.ts';
import type * as Api from '../../generated/schema.ts';
import { imageUrl } from '../content/image-route.ts';
import { resultTexts, textsOf } from './question-texts.ts';
import type { StoredBattle } from './store.ts';

function spellView({ id, element, damage, card }: Spell): Api.Spell {
  return { id, element, damage, subject: card.subject, language: card.language, level: card.level };
}

function imageView({ card: { image } }: Spell): Pick<Api.Scroll, 'imageUrl' | 'imageAlt'> {
  return { imageUrl: image && imageUrl(image.id), imageAlt: image && image.alt };
}

function scrollView(scroll: Scroll, spellbook: Spell[]): Api.Scroll {
  const { card } = scroll.spell;
  return {
    spell: spellView(scroll.spell),
    chosenFrom: spellbook.map(spellView),
    kind: contentOf(card).kind,
    ...textsOf(card),
    ...imageView(scroll.spell),
    options: scroll.options.map(({ id, text, removed }) => ({ id, removed, ...textsOf(card, text) })),
    remainingMs: scroll.remainingMs,
    paused: scroll.runningSince === null,
    interrupted: scroll.interrupted,
  };
}

function resultView(result: QuestionResult): Api.QuestionResolved {
  const { verdict, spell, tookMs, points, bankedMs, interrupted } = result;
  const { tolerances } = contentOf(spell.card);
  return {
    ...{ verdict, tolerances, tookMs, points, bankedMs, interrupted },
    spell: spellView(spell),
    ...resultTexts(result),
    ...imageView(spell),
  };
}

function opponentView({ row, state }: StoredBattle, index: number, health?: number): Api.Opponent {
  const { id, names, look, maxHealth, damage } = monsterAt(state, index);
  const name = names[languageOf(row.locale)];
  return { id, name, names, look, number: index + 1, health: health ?? maxHealth, maxHealth, damage };
}

export function battleView(battle: StoredBattle): Api.Battle {
  const { turn, outcome, level, score, streak, health, mana, bankedMs, settings } = battle.state;
  const { lineup, monsterIndex, monsterHealth, inventory, spellbook, scroll, lastResult } = battle.state;
  return {
    id: battle.row.id,
    ...{ turn, outcome, level, score, streak, health, mana, bankedMs, settings },
    monster: opponentView(battle, monsterIndex, monsterHealth),
    monsterCount: lineup.length,
    monstersBeaten: outcome === 'WON' ? lineup.length : monsterIndex,
    inventory: inventory
      .map(({ item: { id, kind, strength }, count }) => ({ itemId: id, kind, strength, count }))
      .sort(
        (a, b) => a.kind.localeCompare(b.kind) || a.strength - b.strength || a.itemId.localeCompare(b.itemId),
      ),
    spellbook: scroll ? [] : spellbook.map(spellView),
    scroll: scroll && scrollView(scroll, spellbook),
    lastResult: scroll || !lastResult ? null : resultView(lastResult),
  };
}

function eventView(battle: StoredBattle, event: BattleEvent): Api.BattleEvent {
  switch (event.type) {
    case 'QuestionResolved':
      return { __typename: event.type, ...resultView(event.result) };
    case 'MonsterDamaged':
      return {
        __typename: event.type,
        element: event.element,
        amount: event.amount,
        healthAfter: event.healthAfter,
      };
    case 'MageDamaged':
      return { __typename: event.type, amount: event.amount, healthAfter: event.healthAfter };
    case 'MonsterDefeated':
      return { __typename: event.type, monster: opponentView(battle, event.monsterIndex, 0) };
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

export function stepView(battle: StoredBattle, events: BattleEvent[]): Api.BattleStep {
  return { battle: battleView(battle), events: events.map((event) => eventView(battle, event)) };
}
