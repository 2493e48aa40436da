import Phaser from 'phaser';
import type { Effect } from '../sound/effects.ts';
import { isFlash } from './flash-limit.ts';
import { type Spot, easeOut, lerp, offset, overshoot, within } from './motion.ts';
import { Picture } from './picture.ts';
import type { Stage } from './stage.ts';
import { HIT_STOP_MS, Timeline } from './timeline.ts';

const NUMBER_PIXELS = 48;

const PLAIN_NUMBER = { font: { fontFamily: 'Lexend, sans-serif', fontStyle: '600' }, durationMs: 760 };

/** A place where animations play. */
export interface Venue {
  readonly stage: Stage;
  readonly effects: Phaser.GameObjects.Container;
  readonly effectsSheet: string;
  readonly marks: { scale: number };
}

/** The effects that animations are made of, each laid on a timeline and gone by its end. */
class Flourishes {
  constructor(
    private readonly venue: Venue,
    private readonly timeline: Timeline,
  ) {}

  /** A skipped animation is silent, or all its sounds would come at once. */
  sound(effect: Effect, atMs = 0): void {
    this.timeline.at(atMs, () => this.timeline.isSkipped || this.venue.stage.senses.play(effect));
  }

  /** Shows a frame of the effects sheet for a while, unless it would be one flash too many. */
  picture(
    frame: string,
    startMs: number,
    durationMs: number,
    update: (picture: Picture, t: number) => void,
  ): void {
    const { effects, effectsSheet, stage } = this.venue;
    const create = () =>
      new Picture(effects, effectsSheet, frame).setVisible(
        !isFlash(frame) || stage.flashes.admits(performance.now()),
      );
    this.temporary(create, startMs, durationMs, update);
  }

  /** Throws copies of a frame outwards from a spot. `rise` bends their flight upwards. Not with reduced motion. */
  scatter(
    frame: string,
    startMs: number,
    from: () => Spot,
    { count = 9, reach = 130, size = 1, rise = 0, durationMs = 450 } = {},
  ): void {
    if (this.venue.stage.reducedMotion) return;
    for (let i = 0; i < count; i++) {
      const heading = i * 2.4;
      const share = 0.55 + ((i * 0.37) % 0.45);
      this.picture(frame, startMs, durationMs * lerp(0.6, 1, share), (picture, t) => {
        const { scale } = this.venue.marks;
        const distance = reach * share * easeOut(t) * scale;
        const spot = offset(
          from(),
          Math.cos(heading) * distance,
          Math.sin(heading) * distance - rise * t * scale,
        );
        picture
          .put(spot, scale * size * share * easeOut(within(t, 0, 0.15)) * (1 - t ** 3))
          .setRotation(Math.sin(heading) * t);
      });
    }
  }

  /** The burst and the jolt of a hit, both left out with reduced motion. */
  impact(frame: string, startMs: number, at: () => Spot): void {
    if (this.venue.stage.reducedMotion) return;
    this.picture(frame, startMs, 300, (picture, t) => {
      const size = lerp(0.9, 1.45, easeOut(t)) * this.venue.marks.scale;
      picture.put(at(), size).setAlpha(1 - within(t, 0.55, 1));
    });
    this.shake(startMs + HIT_STOP_MS);
  }

  shake(startMs: number, strength = 1): void {
    const { stage } = this.venue;
    this.timeline.during(startMs, 220, (t) => {
      const reach = stage.reducedMotion
        ? 0
        : 7 * strength * (1 - t) * this.venue.marks.scale * stage.viewport.pixelRatio;
      stage.root.setPosition(
        Math.round(Math.cos(t * 21) * reach),
        Math.round(Math.sin(t * 29) * reach * 0.5),
      );
    });
  }

  /** A number that pops out and floats up. */
  number(
    label: string,
    color: string,
    startMs: number,
    at: () => Spot,
    size = 1,
    { font, durationMs } = PLAIN_NUMBER,
  ): void {
    const { effects, stage } = this.venue;
    const create = () => {
      const text = new Phaser.GameObjects.Text(effects.scene, 0, 0, label, {
        ...font,
        fontSize: NUMBER_PIXELS,
        color,
        stroke: '#1d1230',
        strokeThickness: 10,
        padding: { x: 4, y: 4 },
        resolution: stage.viewport.pixelRatio * Math.max(1, this.venue.marks.scale * size),
      });
      effects.add(text);
      return text.setOrigin(0.5).setAngle(-9);
    };
    this.temporary(create, startMs, durationMs, (text, t) => {
      const { scale } = this.venue.marks;
      const moved = stage.reducedMotion ? 1 : t;
      const { x, y } = offset(at(), 0, -36 * scale * easeOut(moved));
      text
        .setPosition(x, y)
        .setScale(size * Math.max(scale, 0.62) * overshoot(within(moved * durationMs, 0, 190)))
        .setAlpha(1 - within(t, 0.82, 1));
      effects.bringToTop(text);
    });
  }

  private temporary<Thing extends Phaser.GameObjects.GameObject>(
    create: () => Thing,
    startMs: number,
    durationMs: number,
    update: (thing: Thing, t: number) => void,
  ) {
    let thing: Thing | undefined;
    this.timeline.during(startMs, durationMs, (t) => {
      if (t < 1) update((thing ??= create()), t);
      else thing?.destroy();
    });
  }
}

/** What an animation is written with. */
export interface ScriptFor<Place extends Venue> {
  arena: Place;
  timeline: Timeline;
  show: Flourishes;
}

/** Writes an animation and starts it. Resolves when it ends, is skipped, or the scene shuts down. */
export async function perform<Place extends Venue>(
  arena: Place | null,
  write: (script: ScriptFor<Place>) => void,
  skipped = false,
): Promise<void> {
  if (!arena?.stage.isOpen) return;
  const timeline = new Timeline();
  write({ arena, timeline, show: new Flourishes(arena, timeline) });
  timeline.advance(skipped ? Infinity : 0);
  await arena.stage.play(timeline);
}
