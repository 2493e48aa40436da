import Phaser from 'phaser';
import type { Spot } from '../motion.ts';
import { Picture } from '../picture.ts';
import { CROWD_POSES, type CrowdPose } from './layers.ts';
import type { Outfit } from './outfit.ts';
import { MAGE_HEIGHT } from './placement.ts';
import type { Still, Tailor, Urgency } from './tailor.ts';

/** A mage in its own colours that costs one copy a frame: it has no joints, only a still for each pose. */
export class Figure {
  readonly picture: Picture;
  private readonly stills = new Map<CrowdPose, Still>();
  private shown: Still | null = null;
  private density = 0;

  constructor(
    parent: Phaser.GameObjects.Container,
    private readonly tailor: Tailor,
    readonly outfit: Outfit,
  ) {
    this.picture = new Picture(parent, 'scenery', 'shadow').setVisible(false);
    this.picture.once(Phaser.GameObjects.Events.DESTROY, () =>
      this.stills.forEach(({ texture }) => texture.destroy()),
    );
  }

  /** It is not, until its first still has been painted. */
  get isVisible(): boolean {
    return this.shown !== null;
  }

  /** The height in canvas pixels that it is sharpest and quickest at. Stills of another size serve until repainted. */
  fit(pixels: number): void {
    this.density = pixels / MAGE_HEIGHT;
  }

  /** `stretch` makes it taller and thinner, for a breath or a jump. */
  show(pose: CrowdPose, feet: Spot, height: number, stretch = 0): void {
    const still = this.stillOf(pose, this.shown ? 'now' : 'first') ?? this.shown;
    if (!still) return;
    if (still !== this.shown) this.wear(still);
    const scale = height / MAGE_HEIGHT;
    this.picture.put(feet, scale * (1 - stretch / 2), scale * (1 + stretch));
  }

  /** Paints its other poses, if the frame has time to spare. */
  prepare(): void {
    for (const pose of CROWD_POSES) this.stillOf(pose, 'later');
  }

  private wear(still: Still) {
    this.shown = still;
    this.picture.setTexture(still.texture.key).anchor(still).setVisible(true);
  }

  private stillOf(pose: CrowdPose, urgency: Urgency): Still | undefined {
    const old = this.stills.get(pose);
    if (old?.density === this.density) return old;
    const still = this.tailor.paint(this.outfit, pose, this.density, old ? 'later' : urgency);
    if (!still) return old;
    this.stills.set(pose, still);
    if (old === this.shown) {
      const { scaleX, scaleY } = this.picture;
      this.wear(still);
      this.picture.put(this.picture, scaleX * old.density, scaleY * old.density);
    }
    old?.texture.destroy();
    return still;
  }
}
