import { type Signal, signal } from '@preact/signals';
import type { BattleFragment, ItemKind } from '../../net/generated/operations.ts';
import type { Duel } from '../../stage/duel.ts';
import { lookOf } from '../../ui/art.ts';
import { hasMonsterLeft, type Step } from './step.ts';

type DuelStage = Pick<
  Duel,
  | 'castSpell'
  | 'fizzle'
  | 'monsterStrikes'
  | 'monsterHeals'
  | 'monsterCharges'
  | 'weaknessShifts'
  | 'monsterDies'
  | 'monsterLeaves'
  | 'mageRevives'
  | 'dropLoot'
  | 'drink'
  | 'showMonster'
  | 'setApproach'
  | 'mageWins'
  | 'mageFalls'
  | 'skip'
>;

/** The part of the battle that waits for the animation: a bar drains when the blow lands, not before. */
export type Shown = Pick<BattleFragment, 'health' | 'monster' | 'inventory' | 'score' | 'streak'>;

/** Plays steps on the stage in order, each ending on the battle that the server returned. */
export class Storyteller {
  readonly shown: Signal<Shown | null> = signal(null);
  #telling: Promise<void> = Promise.resolve();
  #told = 0;
  #finished = 0;
  #skippedUpTo = 0;

  constructor(
    private readonly stage: DuelStage,
    private readonly bagOf: (kind: ItemKind) => { x: number; y: number },
    private readonly onFailure: (error: unknown) => void,
  ) {}

  tell({ events, battle }: Step): void {
    // A quick player never waits for an older animation.
    if (events.length > 0) this.skip();
    const number = ++this.#told;
    const perform = (animation: Promise<void> | undefined): Promise<void> | undefined => {
      if (number <= this.#skippedUpTo) this.stage.skip();
      return animation?.catch(this.onFailure);
    };
    this.#telling = this.#telling.then(async () => {
      for (const event of events) await perform(this.#animate(event, { events, battle }));
      const { monster, outcome } = battle;
      const isNewcomer = outcome !== 'WON' && this.shown.peek()?.monster.number !== monster.number;
      this.shown.value = battle;
      if (isNewcomer) await perform(this.stage.showMonster(lookOf(monster.look), { entrance: false }));
      if (outcome !== 'PLAYING' && !battle.withdrawn)
        await perform(outcome === 'WON' ? this.stage.mageWins() : this.stage.mageFalls());
      this.#finished = number;
    });
  }

  get isTelling(): boolean {
    return this.#finished < this.#told;
  }

  skip(): void {
    this.#skippedUpTo = this.#told;
    this.stage.skip();
  }

  #show(change: (shown: Shown) => Partial<Shown>): void {
    const shown = this.shown.peek();
    if (shown) this.shown.value = { ...shown, ...change(shown) };
  }

  #showMonster(change: Partial<Shown['monster']>): void {
    this.#show(({ monster }) => ({ monster: { ...monster, ...change } }));
  }

  #animate(
    event: Step['events'][number],
    { events, battle: { score, streak, health, inventory } }: Step,
  ): Promise<void> | undefined {
    const { stage } = this;
    switch (event.__typename) {
      case 'QuestionResolved':
        return event.verdict === 'WRONG' ? stage.fizzle(event.spell.element) : undefined;
      case 'MonsterDamaged':
        return stage.castSpell(
          { element: event.element, damage: event.amount, isWeakness: event.bonusDamage > 0 },
          () =>
            this.#show(({ monster }) => ({
              score,
              streak,
              monster: { ...monster, health: event.healthAfter },
            })),
        );
      case 'MageDamaged':
        return stage.monsterStrikes(event.amount, () =>
          this.#show(() => ({ streak, health: event.healthAfter })),
        );
      case 'MonsterHealed':
        return stage.monsterHeals(event.amount, () => this.#showMonster({ health: event.healthAfter }));
      case 'MonsterCharged':
        return stage.monsterCharges(() => this.#showMonster({ damage: event.damage, charged: true }));
      case 'WeaknessChanged':
        return stage.weaknessShifts(event.weakness, () => this.#showMonster({ weakness: event.weakness }));
      case 'MonsterDefeated':
        return hasMonsterLeft(events) ? stage.monsterLeaves() : stage.monsterDies();
      case 'MageRevived':
        return stage.mageRevives(event.healthAfter, () => this.#show(() => ({ health: event.healthAfter })));
      case 'ItemDropped':
        return stage.dropLoot(event.kind, this.bagOf(event.kind)).then(() =>
          this.#show((shown) => ({
            inventory: [
              ...shown.inventory.filter(({ kind }) => kind !== event.kind),
              ...inventory.filter(({ kind }) => kind === event.kind),
            ],
          })),
        );
      case 'MonsterAppeared':
        this.#show(() => ({ monster: event.monster }));
        stage.setApproach(0, false);
        return stage.showMonster(lookOf(event.monster.look), {
          entrance: true,
          isBoss: event.monster.trick !== null,
        });
      case 'PotionDrunk':
        this.#show(() => ({ health, inventory }));
        return stage.drink(event.kind, event.amount);
    }
  }
}
