import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { DetourKind } from '../../rules/detours/gap.ts';
import type { Reward } from '../../rules/detours/reward.ts';
import { BattlePartRow } from './battle-part.ts';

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
