import { type Signal, signal } from '@preact/signals';
import type { RaidFragment, RaidRevealFragment, RoomFragment } from '../../../net/generated/live.ts';
import type { StageArea } from '../../../stage/cast.ts';
import { type MageSpot, RaidStage } from '../../../stage/raid.ts';
import { lookOf } from '../../../ui/art.ts';
import type { Standing } from '../raid-hud/gauges.tsx';
import { starCount } from '../raid-hud/stars.tsx';
import type { RoomContext } from '../room-context.ts';
import { restCanvas } from '../room/rest-canvas.ts';

/** How long the canvas moves after each kind of change. */
const AWAKE_MS = { layout: 1_000, LOBBY: 8_000, ASKING: 2_500, REVEALED: 7_000, ENDED: 30_000 };

/** Puts a raid on a pupil's stage: their mage, and the boss. */
export class SoloDirector {
  /** What the bars show, which waits for the volley to land. */
  readonly standing: Signal<Standing>;
  readonly spot = signal<MageSpot | null>(null);
  readonly #stage: RaidStage;
  readonly #wake: (forMs: number) => void;
  #shown: RoomFragment | null = null;
  #isPlaying = false;

  constructor(
    private readonly context: RoomContext,
    raid: RaidFragment,
  ) {
    const { scene, session, onShutdown, watch } = context;
    const { look, zone } = raid.boss;
    this.standing = signal(raid);
    this.#stage = new RaidStage(scene, { boss: { look: lookOf(look), zone }, view: 'SOLO' });
    this.#wake = restCanvas(context);
    watch(this.#stage.ready.then(() => this.#wake(AWAKE_MS[session.room.peek().phase])));
    onShutdown(session.room.subscribe((room) => room.raid && this.#show(room, room.raid)));
  }

  layout(area: StageArea): void {
    // The arena gives way to a phone's keyboard.
    if (area.height > 0) this.#stage.layout(area);
    this.spot.value = this.#stage.spots[0] ?? null;
    this.#wake(AWAKE_MS.layout);
  }

  #show(room: RoomFragment, raid: RaidFragment): void {
    const [stage, last] = [this.#stage, this.#shown];
    const isReady = room.phase === 'ASKING' && raid.myFormattedAnswer !== null;
    const isNewStep = last?.step !== room.step;
    this.#shown = room;
    if (isNewStep) stage.skip();
    if (isNewStep || (isReady && !last.raid?.myFormattedAnswer)) this.#wake(AWAKE_MS[room.phase]);
    // A reveal that is found after a reload or a sleep has no story.
    if (raid.reveal && last?.raid && room.step === last.step + 1)
      this.context.watch(this.#playVolley(last.raid, raid, raid.reveal));
    else if (isNewStep || !this.#isPlaying) this.standing.value = raid;

    stage.setMages(room.me ? [room.me] : []);
    stage.setReady(Number(isReady));
    if (room.phase === 'LOBBY') stage.showLobby();
    else
      stage.showFight({
        shieldShare: raid.shield / raid.maxShield,
        isBossDown: raid.bossHealth === 0,
        hoardShare: raid.hoardTaken / raid.hoardSize,
      });
    if (raid.ending) stage.showEnd({ stars: starCount(raid.ending), isWon: raid.ending.isBossBeaten });
    this.spot.value = stage.spots[0] ?? null;
  }

  /** Every pupil's screen plays the same one, since a mage who did not fire would be seen from across the room. */
  async #playVolley(before: Standing, after: Standing, reveal: RaidRevealFragment): Promise<void> {
    const { rightCount, strikeCount, mendCount, damage, plunder, blow, mended } = reveal;
    this.#isPlaying = true;
    await this.#stage.playVolley({
      ...{ damage, plunder, blow, mended },
      hits: Math.min(1, rightCount),
      allyHits: Math.max(0, rightCount - 1),
      strikes: Math.min(1, strikeCount),
      mends: Math.min(1, mendCount),
      bossFalls: before.bossHealth > 0 && after.bossHealth === 0,
      shieldBreaks: before.shield > 0 && after.shield === 0,
      onHit: () => (this.standing.value = { ...after, shield: before.shield }),
      onBlow: () => (this.standing.value = after),
    });
    this.#isPlaying = false;
  }
}
