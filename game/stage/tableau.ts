import type Phaser from 'phaser';
import type { Zone } from '../../rules/battle/zones.ts';
import { MageActor, MonsterActor } from './actor.ts';
import { Backdrop } from './backdrop.ts';
import type { Reach } from './baked-format.ts';
import type { MageId, MonsterLook, StageArea } from './cast.ts';
import { duskPainter } from './dusk-painter.ts';
import { addLayer } from './picture.ts';
import { actionSheet } from './sheets.ts';
import { Stage, usualArea } from './stage.ts';
import { standBeside } from './tableau-layout.ts';
import { ZONE_SCENERY } from './zone-painter.ts';

export type Figure =
  { mage: MageId; mood?: 'idle' | 'win' | 'fall' } | { monster: MonsterLook; isBeaten?: boolean };

interface TableauOptions {
  academy: boolean;
  /** Takes the place of the dusk. */
  zone?: Zone;
  left?: Figure;
  right?: Figure;
}

/** Raised arms and lying down take more room than standing. */
const MOOD_REACH: Record<'win' | 'fall', Reach> = {
  win: { front: 160, back: 150, height: 450 },
  fall: { front: 280, back: 200, height: 200 },
};

/** How much more ground a fallen monster covers. */
const SPRAWL = 1.25;

interface Placed {
  actor: MageActor | MonsterActor;
  side: -1 | 1;
  reach: Reach;
}

function sheetsFor(figure: Figure): string[] {
  if ('monster' in figure)
    return figure.isBeaten ? [figure.monster, actionSheet(figure.monster)] : [figure.monster];
  return (figure.mood ?? 'idle') === 'idle' ? [figure.mage] : [figure.mage, actionSheet(figure.mage)];
}

/** Scenery with a figure idling on either side of a menu. */
export class Tableau {
  readonly ready: Promise<void>;
  private readonly stage: Stage;
  private readonly figures: Placed[] = [];
  private backdrop: Backdrop | null = null;
  private area: StageArea | null = null;
  private gap = 0;

  constructor(scene: Phaser.Scene, { academy, zone, left, right }: TableauOptions) {
    this.stage = new Stage(scene, (elapsedMs) => this.update(elapsedMs));
    const [behind, inFront] = [addLayer(this.stage.root), addLayer(this.stage.root)];
    const { sheet, painter } = zone
      ? ZONE_SCENERY[zone]
      : { sheet: 'scenery', painter: duskPainter(academy) };
    this.ready = Promise.all([
      this.stage.withSheets(['scenery', sheet], () => (this.backdrop = new Backdrop(behind, sheet, painter))),
      this.addFigure(inFront, left, -1),
      this.addFigure(inFront, right, 1),
    ]).then(() => {});
  }

  /** The bottom of the area is where the road ends and the wall starts. */
  layout(area: StageArea): void {
    this.area = area;
  }

  /** The centred width that the figures keep clear of. */
  setGap(width: number): void {
    this.gap = width;
  }

  private async addFigure(layer: Phaser.GameObjects.Container, figure: Figure | undefined, side: -1 | 1) {
    if (!figure) return;
    // The scene shows its panel first, so that the controls come before these downloads.
    await Promise.resolve();
    await this.stage.withSheets(['scenery', ...sheetsFor(figure)], () => {
      if ('monster' in figure) {
        const actor = new MonsterActor(layer, figure.monster);
        if (figure.isBeaten) actor.rig.pose('death', 0);
        const { front, back, height } = actor.rig.data.reach;
        const spread = figure.isBeaten ? SPRAWL : 1;
        this.figures.push({ actor, side, reach: { front: front * spread, back: back * spread, height } });
      } else {
        const { mage, mood = 'idle' } = figure;
        const actor = new MageActor(layer, mage);
        actor.rig.pose(mood, 0);
        this.figures.push({ actor, side, reach: mood === 'idle' ? actor.rig.data.reach : MOOD_REACH[mood] });
      }
    });
  }

  private update(elapsedMs: number) {
    const { viewport } = this.stage;
    const area = this.area ?? usualArea(viewport);
    this.backdrop?.update(this.stage.ambient(elapsedMs), viewport, {
      floorY: Math.round(area.top + area.height),
    });
    for (const { actor, side, reach } of this.figures) {
      const spot = this.area && standBeside(area, this.gap, side, reach);
      actor.root.setVisible(spot !== null);
      if (spot) actor.stand(spot, spot.scale, side < 0 ? 'right' : 'left');
      actor.update(elapsedMs);
    }
  }
}
