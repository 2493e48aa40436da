import Phaser from 'phaser';
import { type Spot, between, lerp, within } from '../motion.ts';
import { Picture } from '../picture.ts';
import { GLYPHS, GLYPH_PIXELS } from './glyphs.ts';
import type { Marks } from './marks.ts';

const FLIGHT_MS = 560;

/** Enough for 20 letters a second. Beyond that, the oldest is called back early. */
const POOL = 12;

interface Flyer {
  glow: Picture;
  spark: Picture;
  glyph: Phaser.GameObjects.Image;
  from: Spot;
  ageMs: number;
}

/** The right letters on their way into the orb. */
export class Letters {
  private readonly flyers: Flyer[];
  private launched = 0;

  constructor(
    parent: Phaser.GameObjects.Container,
    private readonly onArrival: () => void,
  ) {
    this.flyers = Array.from({ length: POOL }, () => {
      const glow = new Picture(parent, 'library', 'halo').setVisible(false);
      const spark = new Picture(parent, 'library', 'spark-lightning').setVisible(false);
      const glyph = new Phaser.GameObjects.Image(parent.scene, 0, 0, '__DEFAULT').setVisible(false);
      parent.add(glyph);
      return { glow, spark, glyph, from: { x: 0, y: 0 }, ageMs: FLIGHT_MS };
    });
  }

  /** A space, or a character with no glyph, flies as a spark alone. */
  launch(character: string, { x, y }: Spot): void {
    const flyer = this.flyers[this.launched++ % POOL];
    if (!flyer) return;
    const { textures } = flyer.glyph.scene;
    const drawn = textures.exists(GLYPHS) && textures.get(GLYPHS).has(character);
    if (drawn) flyer.glyph.setTexture(GLYPHS, character);
    flyer.glyph.setVisible(drawn);
    flyer.from = { x, y };
    flyer.ageMs = 0;
  }

  update(elapsedMs: number, { orb, scale }: Marks): void {
    this.flyers.forEach((flyer, i) => {
      if (flyer.ageMs >= FLIGHT_MS) return;
      flyer.ageMs += elapsedMs;
      const { glow, spark, glyph, from } = flyer;
      const t = within(flyer.ageMs, 0, FLIGHT_MS);
      // Upwards first: the canvas lies under the phrase, so a letter shows only once it is clear of it.
      const bend = { x: lerp(from.x, orb.x, 0.15), y: Math.min(from.y, orb.y) - (50 + (i % 3) * 22) * scale };
      const path = (at: number) => between(between(from, bend, at), between(bend, orb, at), at);
      const spot = path(t);
      const size = Math.max(scale, 0.6) * lerp(1, 0.4, t ** 3);
      glow.put(spot, size * 0.3).setVisible(t < 1);
      spark.put(path(Math.max(0, t - 0.06)), size * 0.6).setVisible(t < 1);
      glyph
        .setPosition(spot.x, spot.y)
        .setScale((size * 40) / GLYPH_PIXELS)
        .setAngle(20 * Math.sin(i * 2 + t * 3));
      if (t < 1) return;
      glyph.setVisible(false);
      this.onArrival();
    });
  }
}
