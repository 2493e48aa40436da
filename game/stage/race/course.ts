import type Phaser from 'phaser';
import type { StageArea } from '../cast.ts';
import { type RoomMage, outfitOf } from '../crowd/outfit.ts';
import { Tailor } from '../crowd/tailor.ts';
import { Festival } from '../festival.ts';
import { type Spot, easeOut, hump, lerp, offset, within } from '../motion.ts';
import { addLayer } from '../picture.ts';
import { Sheets } from '../sheets.ts';
import { Sprites } from '../sprites.ts';
import { type Stage, usualArea } from '../stage.ts';
import { Country } from './country.ts';
import {
  QUILL,
  type TrackMarks,
  homeSpot,
  laneSpot,
  lobbyMarks,
  podiumMarks,
  startingGround,
  trackMarks,
} from './marks.ts';
import { type Berth, Glide, Rider } from './rider.ts';
import type { Heat, Podium, Situation, View } from './situation.ts';

const MOVE_MS = 160;
const FLOURISH_MS = 1100;
const SPARKS = 6;

/** As they are drawn. */
const LENGTHS = { trail: 256, dots: 120, chequers: 48 };

/** Irrational steps scatter things evenly. */
const scattered = (index: number, step: number) => (index * step) % 1;

/** Everything on the race's stage. On each frame it catches up with what the stage has been told. */
export class Course {
  private readonly country: Country;
  private readonly behind: Sprites;
  private readonly layer: Phaser.GameObjects.Container;
  private readonly before: Sprites;
  private readonly tailor: Tailor;
  private readonly festival: Festival;
  private readonly riders = new Map<number, Rider>();
  private readonly wanted = new Set<Rider>();
  private flock: Glide[] = [];
  private flockAlpha = 0;
  /** Who was seen short of the line in this heat. One who is found beyond it, after a reload, has no flourish. */
  private readonly underWay = new Set<number>();
  private flourishes: { spot: Spot; color: string; ageMs: number; flashes: boolean }[] = [];
  private lobby: { of: number[]; marks: ReturnType<typeof lobbyMarks> } | null = null;
  private kind: View['kind'] | null = null;
  /** Since the kind of view changed. */
  private ageMs = 0;
  private clockMs = 0;

  constructor(
    private readonly stage: Stage,
    private readonly situation: Situation,
  ) {
    const { root } = stage;
    this.country = new Country(stage);
    this.behind = new Sprites(root, 'race');
    this.layer = addLayer(root);
    this.before = new Sprites(root, 'race');
    this.tailor = new Tailor(root.scene);
    this.festival = new Festival(stage);
  }

  update(elapsedMs: number): void {
    const { stage, riders, wanted } = this;
    const { view } = this.situation;
    const area = this.situation.area ?? usualArea(stage.viewport);
    this.clockMs += stage.ambient(elapsedMs);
    this.ageMs = view.kind === this.kind ? this.ageMs + elapsedMs : 0;
    this.kind = view.kind;
    if (view.kind !== 'HEAT') this.underWay.clear();
    this.tailor.startFrame();
    wanted.clear();

    this.country.update(elapsedMs, this.landOf(area), view.kind === 'HEAT' && view.isRunning ? 1 : 0.12);
    if (view.kind === 'LOBBY') this.drawLobby(elapsedMs, area, view.mages);
    else if (view.kind === 'HEAT') this.drawHeat(elapsedMs, area, view);
    else this.drawPodium(elapsedMs, area, view);

    for (const [number, rider] of riders)
      if (!wanted.has(rider) && rider.leave(elapsedMs, this.clockMs)) riders.delete(number);
    this.layer.sort('depth');
    this.behind.finish();
    this.before.finish();
  }

  /** The projector's lobby has its crowd in a corner, and the country all round it. */
  private landOf(area: StageArea): StageArea {
    const { width, height } = this.stage.viewport;
    const isOpen = this.kind === 'LOBBY' && this.situation.own === null;
    return isOpen ? { left: 0, top: height * 0.04, width, height: height * 0.96 } : area;
  }

  /** `from` is where it comes from, if it is not in sight. */
  private ride(elapsedMs: number, mage: RoomMage, berth: Berth, from: Partial<Berth>): Rider {
    const rider =
      this.riders.get(mage.number) ??
      new Rider(this.stage, this.layer, this.tailor, outfitOf(mage), { ...berth, ...from });
    this.riders.set(mage.number, rider);
    this.wanted.add(rider);
    rider.fly(elapsedMs, this.clockMs, berth);
    return rider;
  }

  private drawLobby(elapsedMs: number, area: StageArea, mages: readonly RoomMage[]) {
    const of = [...(Object.values(area) as number[]), mages.length];
    if (!this.lobby?.of.every((value, i) => value === of[i]))
      this.lobby = { of, marks: lobbyMarks(area, mages.length) };
    const { feet, height } = this.lobby.marks;
    mages.forEach((mage, i) => {
      const spot = feet[i] as Spot;
      const waves = (this.clockMs / 9000 + scattered(mage.number, 0.618)) % 1 < 0.1;
      const berth: Berth = { ...spot, height, pose: waves ? 'win' : 'idle', lagMs: MOVE_MS };
      this.ride(elapsedMs, mage, berth, offset(spot, -height * 3, -height * 0.4));
    });
  }

  private drawHeat(elapsedMs: number, area: StageArea, heat: Heat) {
    const { gathered, lanes, isRunning } = heat;
    const marks = trackMarks(area, lanes.length);
    // Long enough to be still on the way when the next position comes.
    const lagMs = Math.max(MOVE_MS, heat.everyMs * 0.7);
    this.drawLobby(elapsedMs, startingGround(area), gathered);
    const { height } = marks;
    const shown = within(this.ageMs, 0, 400);
    this.drawFlock(elapsedMs, marks, heat.flock, lagMs);
    this.drawLine(marks, shown);
    lanes.forEach((racer, lane) => {
      if (!racer) return;
      const isHome = racer.progress >= 1;
      const spot = isHome ? homeSpot(marks, lane) : laneSpot(marks, lane, racer.progress);
      const pose = isHome ? 'win' : isRunning ? 'cast' : 'charge';
      const isOwn = racer.number === this.situation.own;
      // A newcomer to a lane grows out of the flock.
      const from = { ...offset(spot, -height * 0.6, -height * 0.3), height: height * 0.4 };
      const rider = this.ride(elapsedMs, racer, { ...spot, height, pose, lagMs }, from);
      const isInLane = 1 - within(Math.abs(rider.spot.y - spot.y), height * 0.1, height * 0.4);
      this.drawWake(marks, rider, spot.y, rider.alpha * isInLane);
      if (isOwn) this.behind.draw('glory').put(offset(rider.spot, 0, -height * 0.4), height / 210);

      if (!isHome) this.underWay.add(racer.number);
      else if (rider.spot.x + height * QUILL.nib >= marks.lineX && this.underWay.delete(racer.number))
        this.startFlourish({ x: marks.lineX, y: spot.y }, rider.outfit.robe, isOwn);
    });
    this.drawFlourishes(elapsedMs, height);
  }

  /** Far off and all alike, so that nobody can be told in it. */
  private drawFlock(elapsedMs: number, marks: TrackMarks, flock: readonly number[], lagMs: number) {
    const { top, bottom, startX, lineX } = marks;
    const throng = within(flock.length, 2, 20);
    const height = marks.height * lerp(0.72, 0.4, throng);
    // Scattered no further forward than a lane's start, or one of them would seem to be ahead of the leader.
    const slack = marks.height * (QUILL.tail + QUILL.nib) - height * (1 + QUILL.nib);
    if (flock.length === 0) this.flockAlpha = 0;
    this.flockAlpha = Math.min(1, this.flockAlpha + elapsedMs / 600);
    // From the back, so that one who takes a lane, or leaves it, moves none of the others.
    this.flock = [...flock]
      .sort((a, b) => a - b)
      .map((progress, i) => {
        const glide = this.flock[i] ?? new Glide(progress);
        const along = glide.follow(progress, elapsedMs, this.stage.reducedMotion ? 0 : lagMs);
        const [depth, spread] = [scattered(i + 1, 0.732), scattered(i + 1, 0.414) * slack];
        const x = lerp(startX + height + spread, lineX - height * QUILL.nib, along);
        const y =
          lerp(top + height, bottom - height * 0.4, scattered(i + 0.2, 0.618)) +
          Math.sin(this.clockMs / 420 + i) * height * 0.05;
        this.behind
          .draw('far-rider')
          .put({ x, y }, (height / 100) * lerp(0.8, 1, depth))
          .setAlpha(this.flockAlpha * lerp(0.42, 0.62, depth) * lerp(1.5, 1, throng));
        return glide;
      });
  }

  private drawLine({ height, top, bottom, lineX: x }: TrackMarks, alpha: number) {
    const count = Math.max(1, Math.round((bottom - top) / (Math.min(height, (bottom - top) / 4.4) * 0.52)));
    const scale = (bottom - top) / count / LENGTHS.chequers;
    for (let i = 0; i < count; i++)
      this.behind
        .draw('chequers')
        .put({ x, y: lerp(top, bottom, i / count) }, scale, scale * 1.02)
        .setAlpha(alpha);
    for (const y of [top, bottom]) this.behind.draw('line-cap').put({ x, y }, scale).setAlpha(alpha);
  }

  /** The trail from the start, the sparks, and the dots to the line. */
  private drawWake({ height, startX, lineX }: TrackMarks, rider: Rider, y: number, alpha: number) {
    const { behind } = this;
    const { spot, outfit, vigour, quirk } = rider;
    const scale = height / 100;
    const span = LENGTHS.dots * scale;
    for (let x = lineX - span - 14 * scale; x > spot.x - height * 0.6; x -= span)
      behind.draw('dots').put({ x, y }, scale).setAlpha(alpha);
    const end = spot.x - height * 0.4;
    behind
      .draw(`trail-${outfit.robe}`)
      .put({ x: end, y }, Math.max(0, end - startX) / LENGTHS.trail, scale)
      .setAlpha(alpha);
    for (let i = 0; vigour > 0.05 && i < SPARKS; i++) {
      const turns = this.clockMs / 900 + i / SPARKS + quirk;
      const [t, side] = [turns % 1, scattered(Math.floor(turns) * SPARKS + i, 0.618) - 0.6];
      const at = offset(spot, -height * (0.7 + 1.1 * t), side * height * (0.15 + 0.5 * t));
      if (at.x > startX) behind.draw(`spark-${outfit.robe}`).put(at, scale * 1.2 * hump(t) * vigour * alpha);
    }
  }

  private startFlourish(spot: Spot, color: string, isOwn: boolean) {
    const { stage } = this;
    const flashes = stage.flashes.admits(performance.now());
    if (isOwn || (flashes && this.situation.own === null)) stage.senses.play('finish');
    if (!stage.reducedMotion) this.flourishes.push({ spot, color, ageMs: 0, flashes });
  }

  private drawFlourishes(elapsedMs: number, height: number) {
    const { before } = this;
    this.flourishes = this.flourishes.filter((flourish) => (flourish.ageMs += elapsedMs) < FLOURISH_MS);
    for (const { spot, color, ageMs, flashes } of this.flourishes) {
      const t = ageMs / FLOURISH_MS;
      if (flashes && t < 0.35)
        before
          .draw('impact-finish')
          .put(spot, (height / 150) * easeOut(within(t, 0, 0.2)))
          .setAlpha(1 - within(t, 0.15, 0.35));
      for (let i = 0; i < 16; i++) {
        const [angle, reach] = [i * 2.4, height * lerp(0.7, 1.5, scattered(i, 0.414)) * easeOut(t)];
        const at = offset(spot, Math.cos(angle) * reach, Math.sin(angle) * reach + height * 0.4 * t * t);
        before.draw(`spark-${color}`).put(at, (height / 55) * (1 - t));
      }
    }
  }

  private drawPodium(elapsedMs: number, area: StageArea, { mages, isFinal }: Podium) {
    const { stage, behind, clockMs } = this;
    const { scale, height, steps } = podiumMarks(area);
    const shown = within(this.ageMs, 0, 400);
    const [best] = steps as [Spot];
    if (mages.length > 0)
      behind
        .draw('glory')
        .put(offset(best, 0, -height * 0.7), scale * 1.05)
        .setRotation(clockMs / 9000)
        .setAlpha(shown);
    mages.slice(0, steps.length).forEach((mage, i) => {
      const step = steps[i] as Spot;
      behind.draw(`step-${i}`).put(step, scale).setAlpha(shown);
      const spot = offset(step, 0, -height * 0.26);
      const berth: Berth = { ...spot, height, pose: 'win', lagMs: MOVE_MS };
      this.ride(elapsedMs, mage, berth, offset(spot, -height * 3, -height));
    });
    if (isFinal && mages.length > 0 && Sheets.of(stage.root.scene).has('dawn'))
      this.festival.update(elapsedMs, this.before, 3, best.y, area.top + area.height);
  }
}
