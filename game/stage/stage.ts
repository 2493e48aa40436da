import Phaser from 'phaser';
import type { MageId, StageArea } from './cast.ts';
import { FlashLimit } from './flash-limit.ts';
import { type Senses, sensesOf } from './senses.ts';
import { Sheets } from './sheets.ts';
import type { Timeline } from './timeline.ts';

/** A longer gap between frames is a hidden tab, not time to catch up with. */
export const LONGEST_FRAME_MS = 200;

/** The window in CSS pixels, and how many canvas pixels each one covers. */
export interface Viewport {
  width: number;
  height: number;
  pixelRatio: number;
}

export interface GameStageOptions {
  mage: MageId;
}

/** What every stage has: a root in CSS pixels, loading, animations, and a life that ends with the scene's. */
export class Stage {
  readonly root: Phaser.GameObjects.Container;
  /** Resolves when the scene shuts down. */
  readonly closed: Promise<void>;
  readonly senses: Senses;
  readonly flashes = new FlashLimit();
  isOpen = true;
  private readonly playing = new Map<Timeline, () => void>();

  constructor(
    private readonly scene: Phaser.Scene,
    update: (elapsedMs: number) => void,
  ) {
    const { POST_UPDATE, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;
    this.root = scene.add.container();
    this.senses = sensesOf(scene);
    const stopListening = this.senses.onSkip(() => this.skip());
    const onFrame = (_: number, elapsedMs: number) => {
      this.root.setScale(this.viewport.pixelRatio);
      const stepMs = Math.min(Math.max(elapsedMs, 0), LONGEST_FRAME_MS);
      this.advance(stepMs);
      update(stepMs);
    };
    this.closed = new Promise((resolve) => {
      const close = () => {
        scene.events.off(POST_UPDATE, onFrame).off(SHUTDOWN, close).off(DESTROY, close);
        stopListening();
        this.isOpen = false;
        resolve();
      };
      scene.events.on(POST_UPDATE, onFrame).on(SHUTDOWN, close).on(DESTROY, close);
    });
  }

  get reducedMotion(): boolean {
    return this.senses.prefersStillness();
  }

  /** The time that passes for what moves only to look alive: breathing, motes, glints. */
  ambient(elapsedMs: number): number {
    return this.reducedMotion ? 0 : elapsedMs;
  }

  get viewport(): Viewport {
    const { width, height, zoom } = this.scene.scale;
    return { width: width * zoom, height: height * zoom, pixelRatio: 1 / zoom };
  }

  /** Runs `build` once the sheets are in: at once if they already are, so that a new scene has no blank frame. */
  async withSheets(names: string[], build: () => void = () => {}): Promise<void> {
    const sheets = Sheets.of(this.scene);
    if (!names.every((name) => sheets.has(name)))
      await Promise.race([Promise.all(names.map((name) => sheets.load(name))), this.closed]);
    if (this.isOpen) build();
  }

  async play(timeline: Timeline): Promise<void> {
    if (timeline.isOver) return;
    await Promise.race([new Promise<void>((resolve) => this.playing.set(timeline, resolve)), this.closed]);
  }

  /** Jumps whatever is playing to its end. */
  skip(): void {
    this.advance(Infinity);
  }

  private advance(elapsedMs: number) {
    if (!this.isOpen) return;
    for (const [timeline, resolve] of this.playing) {
      timeline.advance(elapsedMs);
      if (!timeline.isOver) continue;
      this.playing.delete(timeline);
      resolve();
    }
  }
}

/** What stands in for the area until the first layout. */
export const usualArea = ({ width, height }: Viewport): StageArea => ({
  left: 0,
  top: height * 0.13,
  width,
  height: height * 0.545,
});
