import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { ItemKind, QuestionResult } from '../../rules/battle/state.ts';
import type { DetourKind } from '../../rules/detours/gap.ts';
import type { Reward } from '../../rules/detours/reward.ts';
import { BattleRow } from './battle.ts';
import { PlayerRow } from './player.ts';

/** A row that belongs to one player's battle. */
export abstract class BattlePartRow {
  @ForeignKey(() => BattleRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  battleId!: string;

  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;
}

@Entity('player_monsters')
@Index(['playerId'])
export class PlayerMonsterRow extends BattlePartRow {
  /** Its place in the run, from 0. */
  @PrimaryColumn('integer') position!: number;
  @Column('uuid') monsterId!: string;
  @Column('integer') health!: number;
  @Column('boolean') beaten!: boolean;
}

@Entity('inventory')
@Index(['playerId'])
export class InventoryRow extends BattlePartRow {
  @PrimaryColumn('uuid') itemId!: string;
  @Column('text') kind!: ItemKind;
  @Column('integer') strength!: number;
  @Column('integer') count!: number;
}

/** The one chest or shrine taken before the monster at `position`. */
@Entity('detours')
@Index(['playerId'])
export class DetourRow extends BattlePartRow {
  @PrimaryColumn('integer') position!: number;
  @Column('text') kind!: DetourKind;

  /** A Mastermind game or a typing run, as `kind` says. */
  @Column('uuid', { unique: true }) playId!: string;

  /** Null until that game ends. */
  @Column('jsonb', { nullable: true }) reward!: Reward | null;
}

/** A question that did not end in a right answer, whole and as it was asked. Kept apart, so `answers` stays narrow. */
@Entity('misses')
export class MissRow {
  @ForeignKey(() => BattleRow, { name: 'misses_of_battle', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  battleId!: string;

  @PrimaryColumn('integer') turn!: number;
  @Column('jsonb') result!: QuestionResult;
}
