import { MageActor, MonsterActor } from '../actor.ts';
import { Backdrop } from '../backdrop.ts';
import { MAGE_IDS } from '../cast.ts';
import { outfitOf } from '../crowd/outfit.ts';
import { addLayer } from '../picture.ts';
import { actionSheet } from '../sheets.ts';
import { type Stage, usualArea } from '../stage.ts';
import { ZONE_SCENERY } from '../zone-painter.ts';
import { bossMarks, classMarks } from './marks.ts';
import type { RaidStageOptions, Situation } from './situation.ts';

export const sheetsFor = ({ boss }: RaidStageOptions): string[] => [
  ...['scenery', 'summit', 'effects', boss.look, actionSheet(boss.look)],
  ...MAGE_IDS,
];

export class Rooftop {
  readonly effects;
  readonly effectsSheet = 'effects';
  readonly marks = { scale: 1 };
  private readonly backdrop: Backdrop;
  private readonly boss: MonsterActor;
  private readonly mages: MageActor[] = [];

  constructor(
    readonly stage: Stage,
    private readonly situation: Situation,
  ) {
    this.backdrop = new Backdrop(stage.root, 'summit', ZONE_SCENERY.SUMMIT.painter);
    this.boss = new MonsterActor(stage.root, situation.boss.look);
    this.effects = addLayer(stage.root);
  }

  update(elapsedMs: number): void {
    const { stage, situation, boss } = this;
    const area = situation.area ?? usualArea(stage.viewport);
    const { feet, height } = classMarks(area, situation, situation.mages.length);
    const { standing } = bossMarks(area, situation, boss.rig.data.reach);
    this.backdrop.update(elapsedMs, stage.viewport, { floorY: area.top + area.height });
    boss.stand(standing, standing.scale, 'left');
    boss.update(elapsedMs);
    situation.mages.forEach((mage, i) => {
      const actor = (this.mages[i] ??= new MageActor(this.effects, outfitOf(mage).mage));
      actor.stand(feet[i] ?? standing, height / 420, 'right');
      actor.update(0);
    });
  }
}
