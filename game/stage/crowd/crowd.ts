import Phaser from 'phaser';
import { type Spot, chase, hump, within } from '../motion.ts';
import { addLayer } from '../picture.ts';
import { Sprites } from '../sprites.ts';
import type { Stage } from '../stage.ts';
import { Figure } from './figure.ts';
import type { CrowdPose } from './layers.ts';
import { type RoomMage, outfitOf } from './outfit.ts';
import type { Placement } from './placement.ts';
import { Tailor } from './tailor.ts';

/** A larger crowd hides its own shadows, and its mages are too small for a breath to show. */
const MOST_DETAILED = 64;

const GLIDE_MS = 90;
const BREATH_MS = 1900;

/** A pose spreads through the crowd in this time, so that it does not move like a machine. */
const RIPPLE_MS = 130;

/** What mages do when nobody directs them: every so often, each takes a pose for a while, with some hops. */
const MOODS = {
  WAITING: { pose: 'win', everyMs: 11_000, forMs: 900, hops: 2, leap: 0.06 },
  WATCHFUL: { pose: 'charge', everyMs: 9000, forMs: 1500, hops: 1, leap: 0 },
  CHEERING: { pose: 'win', everyMs: 1700, forMs: 1350, hops: 3, leap: 0.1 },
} as const;

export type Mood = keyof typeof MOODS;

export interface Member {
  readonly figure: Figure;
  readonly feet: Spot;
  /** From 0 to 1, by chance. It sets this mage's own timing. */
  readonly quirk: number;
  place: Spot;
  /** How long it has been in sight. Those who were there from the start have been for ever. */
  ageMs: number;
}

/** A room's mages, from one to a hall full. */
export class Crowd {
  members: Member[] = [];
  /** Of every mage, in CSS pixels. */
  height = 0;
  mood: Mood = 'WAITING';
  private readonly byLook = new Map<string, Member>();
  private readonly tailor: Tailor;
  private readonly shadows: Sprites;
  private readonly layer: Phaser.GameObjects.Container;
  private wantedHeight = 0;
  private clockMs = 0;
  private order: { pose: CrowdPose | null; before: CrowdPose | null; ageMs: number } = {
    pose: null,
    before: null,
    ageMs: 0,
  };

  constructor(private readonly stage: Stage) {
    this.tailor = new Tailor(stage.root.scene);
    this.shadows = new Sprites(stage.root, 'scenery');
    this.layer = addLayer(stage.root);
  }

  /** Has everyone take a pose, or with null go back to their mood. */
  direct(pose: CrowdPose | null): void {
    this.order = { pose, before: this.order.pose, ageMs: 0 };
  }

  /** `placement` has a place for each of `mages`, in their order. */
  arrange(mages: readonly RoomMage[], { feet, height }: Placement): void {
    const isFirst = this.wantedHeight === 0;
    if (this.members.length === 0) this.height = height;
    this.wantedHeight = height;
    this.members = mages.map((mage, i) => {
      const [key, place] = [JSON.stringify(mage), feet[i] as Spot];
      const member = this.byLook.get(key) ?? {
        figure: new Figure(this.layer, this.tailor, outfitOf(mage)),
        feet: { ...place },
        place,
        quirk: Math.random(),
        ageMs: isFirst ? Infinity : 0,
      };
      this.byLook.set(key, member);
      return Object.assign(member, { place });
    });
    const present = new Set(this.members);
    for (const [key, member] of this.byLook)
      if (!present.has(member) && this.byLook.delete(key)) member.figure.picture.destroy();
    for (const { figure, place } of this.members) figure.picture.setDepth(place.y);
    this.layer.sort('depth');
  }

  /** Where a mage's spell gathers. */
  handOf({ feet }: Member): Spot {
    return { x: feet.x + this.height * 0.3, y: feet.y - this.height * 0.56 };
  }

  /** Everyone, in an order that says nothing about anyone. */
  shuffled(): Member[] {
    return Phaser.Utils.Array.Shuffle([...this.members]);
  }

  update(elapsedMs: number): void {
    const { stage, members } = this;
    const { pixelRatio } = stage.viewport;
    const glide = (value: number, to: number) =>
      stage.reducedMotion || Math.abs(to - value) < 0.5 ? to : chase(value, to, elapsedMs, GLIDE_MS);
    this.clockMs += stage.ambient(elapsedMs);
    this.order.ageMs += elapsedMs;
    this.height = glide(this.height, this.wantedHeight);
    this.tailor.startFrame();
    for (const member of members) {
      const { figure, feet, place } = member;
      [feet.x, feet.y] = [glide(feet.x, place.x), glide(feet.y, place.y)];
      if (figure.isVisible) member.ageMs += elapsedMs;
      figure.fit(this.wantedHeight * pixelRatio);
      this.show(member, pixelRatio);
    }
    for (const { figure } of members) figure.prepare();
    this.shadows.finish();
  }

  private show(member: Member, pixelRatio: number) {
    const { figure, feet, quirk, ageMs } = member;
    const { height, order } = this;
    const isLively = !this.stage.reducedMotion;
    const isDetailed = this.members.length <= MOST_DETAILED;
    const ordered = order.ageMs < quirk * RIPPLE_MS ? order.before : order.pose;
    const { pose, lift } = ordered ? { pose: ordered, lift: 0 } : this.whimOf(member);
    const landing = isLively ? 1 - within(ageMs, 80, 420) : 0;
    const breath = isLively ? Math.sin((this.clockMs / BREATH_MS + quirk) * 2 * Math.PI) : 0;
    const jolt = isLively && ordered ? hump(within(order.ageMs - quirk * RIPPLE_MS, 0, 200)) : 0;
    // On whole pixels and at its own size, a still is a plain copy.
    const onPixel = (length: number) => Math.round(length * pixelRatio) / pixelRatio;
    const x = feet.x + height * 0.05 * jolt * (ordered === 'cast' ? 1 : -1);
    const y = feet.y - height * (lift + 0.5 * landing ** 2 + (isDetailed ? 0 : 0.012 * breath));
    const stretch = isDetailed ? 0.011 * breath + 0.4 * lift - 0.04 * jolt : 0;
    figure.show(pose, { x: onPixel(x), y: onPixel(y) }, height, stretch);
    figure.picture.setAlpha(within(ageMs, 0, 300));
    if (isDetailed && figure.isVisible) this.shadows.draw('shadow').put(feet, height / 400, height / 260);
  }

  private whimOf({ quirk, ageMs }: Member): { pose: CrowdPose; lift: number } {
    const { pose, everyMs, forMs, hops, leap } = MOODS[this.mood];
    if (ageMs < 1400) return { pose: 'win', lift: 0 };
    if (this.stage.reducedMotion) return { pose: this.mood === 'CHEERING' ? pose : 'idle', lift: 0 };
    const t = ((this.clockMs * (0.85 + 0.3 * quirk) + quirk * 7 * everyMs) % everyMs) / forMs;
    return t < 1 ? { pose, lift: leap * hump((t * hops) % 1) } : { pose: 'idle', lift: 0 };
  }
}
