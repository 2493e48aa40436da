import { Backdrop } from '../backdrop.ts';
import type { StageArea } from '../cast.ts';
import type { Painter, Plan } from '../easel.ts';
import { type Spot, chase, within } from '../motion.ts';
import { addLayer } from '../picture.ts';
import { Sprites } from '../sprites.ts';
import type { Stage } from '../stage.ts';
import { TOWER, towerMark } from './marks.ts';

const DRAWN_WIDTH = 1280;
const SKY = ['#1c1548', '#3e2c7c', '#7c4294', '#cc6494', '#ffa884', '#ffd596'];

/** Each layer's speed in drawing units a second at full pace, and how far above the floor it stands. */
const WOODS = [
  { frame: 'woods-far', speed: 34, rise: 14 },
  { frame: 'woods-near', speed: 110, rise: -2 },
];
const CLOUDS = 5;
const GUSTS = 9;

interface CountryPlan extends Plan {
  zoom: number;
  tower: Spot & { scale: number };
}

const paint: Painter<CountryPlan> = (easel, { floorY, zoom, tower }) => {
  const { context, width, height } = easel;
  const sky = context.createLinearGradient(0, 0, 0, Math.max(1, floorY - 30 * zoom));
  SKY.forEach((color, i) => sky.addColorStop((i / (SKY.length - 1)) ** 0.85, color));
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  const span = DRAWN_WIDTH * zoom;
  for (let x = 0; x < width; x += span) easel.draw('stars', x, 0, zoom);
  easel.draw('sun', tower.x, tower.y - TOWER.height * 0.6 * tower.scale, tower.scale);
  // Every other copy is mirrored, so that no seam shows.
  for (let copy = 0; copy * span < width; copy++)
    easel.draw('ranges', (copy + (copy % 2)) * span, floorY, copy % 2 ? -zoom : zoom);
  easel.draw('tower', tower.x, tower.y, tower.scale);
  easel.vignette();
  context.fillStyle = '#2b1b54';
  context.fillRect(0, floorY, width, height);
  easel.shadeBelow(floorY, floorY + 160 * zoom, '#120a28d8');
};

/** The sky and the tower stand still, far away. Clouds and woods go by, the nearer the faster. */
export class Country {
  private readonly backdrop: Backdrop<CountryPlan>;
  private readonly sprites: Sprites;
  private pace = 0;
  /** In seconds at full pace. */
  private flown = 0;

  constructor(private readonly stage: Stage) {
    this.backdrop = new Backdrop(addLayer(stage.root), 'race', paint);
    this.sprites = new Sprites(stage.root, 'race');
  }

  /** The ground is the foot of `area`, and the tower is at its right. `pace` is from 0 to 1. */
  update(elapsedMs: number, area: StageArea, pace: number): void {
    const { stage, sprites } = this;
    const { viewport } = stage;
    const floorY = Math.round(area.top + area.height);
    const zoom = Math.max(0.4, Math.min(floorY / 560, viewport.width / 900));
    const tower = towerMark(area);
    this.pace = chase(this.pace, pace, elapsedMs, 500);
    this.flown += (stage.ambient(elapsedMs) / 1000) * this.pace;
    this.backdrop.update(stage.ambient(elapsedMs), viewport, { floorY, zoom, tower });

    // What drifts comes out from behind the tower.
    const edge = tower.x - TOWER.width * tower.scale * 0.5;
    const drift = (i: number, speed: number, margin: number) =>
      edge - ((i * 0.618 + (this.flown * speed * zoom) / (edge + margin)) % 1) * (edge + margin);
    for (let i = 0; i < CLOUDS; i++) {
      const [x, depth] = [drift(i + 0.4, 10 + i * 4, 200 * zoom), i / CLOUDS];
      sprites
        .draw(depth < 0.5 ? 'cloud-high' : 'cloud-low')
        .put({ x, y: floorY * (0.3 + depth * 0.5) }, zoom)
        .setAlpha(within(edge - x, 100 * zoom, 300 * zoom));
    }
    for (const { frame, speed, rise } of WOODS) {
      const span = Math.round(DRAWN_WIDTH * zoom);
      for (let x = -((this.flown * speed * zoom) % span); x < viewport.width; x += span)
        sprites.draw(frame).put({ x, y: floorY - rise * zoom }, span / DRAWN_WIDTH, zoom);
    }
    const wind = stage.reducedMotion ? 0 : within(this.pace, 0.5, 1);
    for (let i = 0; wind > 0 && i < GUSTS; i++) {
      const x = drift(i, 620 + (i % 3) * 170, 0);
      sprites
        .draw('gust')
        .put({ x, y: area.top + area.height * ((i * 0.414) % 1) * 0.9 }, zoom * 1.3, zoom)
        .setAlpha(0.3 * wind * within(edge - x, 0, 200 * zoom));
    }
    sprites.finish();
  }
}
