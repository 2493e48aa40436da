// The lights around the class: arrivals, gathering spells and the shield.
import type { Crowd, Member } from '../crowd/crowd.ts';
import { MAGE_HEIGHT } from '../crowd/placement.ts';
import { type Spot, easeOut, hump, offset, overshoot, within } from '../motion.ts';
import type { Sprites } from '../sprites.ts';
import type { Stage } from '../stage.ts';
import type { ClassMarks } from './marks.ts';

const BEAM_MS = 1500;
const MOST_BEAMS = 10;

/** How tall the shield is drawn. */
const DOME_HEIGHT = 304;

export function drawArrivals(sprites: Sprites, crowd: Crowd, isLively: boolean): void {
  const scale = crowd.height / MAGE_HEIGHT;
  const arriving = crowd.members.filter(({ figure, ageMs }) => figure.isVisible && ageMs < BEAM_MS);
  for (const { feet, ageMs, quirk } of arriving.slice(-MOST_BEAMS)) {
    const t = ageMs / BEAM_MS;
    const width = isLively ? easeOut(within(t, 0, 0.18)) : 1;
    sprites
      .draw('beam')
      .put(feet, scale * width, scale)
      .setAlpha(within(t, 0, 0.08) - within(t, 0.55, 1));
    for (let i = 0; isLively && i < 5; i++) {
      const rise = within(t, i * 0.09, 0.55 + i * 0.1);
      const spot = offset(feet, Math.sin(i * 2.4 + quirk * 6) * 150 * scale, -(60 + 420 * rise) * scale);
      sprites.draw('spark-lightning').put(spot, scale * 2.2 * hump(rise));
    }
  }
}

/** The spells that are ready. They go to mages drawn by lot, so the crowd never shows who has answered. */
export class Orbs {
  private readonly ages = new Map<Member, number>();
  private clockMs = 0;

  constructor(
    private readonly stage: Stage,
    private readonly crowd: Crowd,
  ) {}

  get count(): number {
    return this.ages.size;
  }

  update(elapsedMs: number, sprites: Sprites, count: number): void {
    const { ages, crowd, stage } = this;
    this.clockMs += stage.ambient(elapsedMs);
    this.deal(Math.min(count, crowd.members.length));
    // A large mage holds a smaller orb for its size.
    const size = Math.min(crowd.height / 185, 0.25 + crowd.height / 380);
    for (const [member, ageMs] of ages) {
      ages.set(member, ageMs + elapsedMs);
      if (!member.figure.isVisible) continue;
      const drift = Math.sin(this.clockMs / 380 + member.quirk * 20);
      const grown = stage.reducedMotion ? 1 : overshoot(within(ageMs, 0, 260));
      sprites.draw('orb').put(offset(crowd.handOf(member), 0, drift * size * 4), size * grown);
    }
  }

  private deal(count: number) {
    const { ages, crowd } = this;
    for (const member of ages.keys())
      if (ages.size > count || !member.figure.picture.active) ages.delete(member);
    if (ages.size === count) return;
    for (const member of crowd.shuffled()) if (ages.size < count && !ages.has(member)) ages.set(member, 0);
  }
}

/** The middle of the shield's front, where blows land. */
export const shieldFront = ({ shield }: ClassMarks): Spot => offset(shield, 0, -shield.height * 0.36);

export function drawDome(
  sprites: Sprites,
  { shield }: ClassMarks,
  frame: string,
  alpha: number,
  dent = 0,
): void {
  if (alpha < 0.02) return;
  const scale = shield.height / DOME_HEIGHT;
  sprites
    .draw(frame)
    .put(offset(shield, -dent * 22 * scale, 0), scale * (1 - dent * 0.1), scale)
    .setAlpha(alpha);
}

export const domeFrame = (share: number): string => `dome-${share > 0.66 ? 0 : share > 0.33 ? 1 : 2}`;
