import { signal } from '@preact/signals';
import type { RaidFragment, RaidRevealFragment, RoomFragment } from '../../net/generated/live.ts';
import { RaidStage } from '../../stage/raid.ts';
import type { RaidStageOptions, Volley } from '../../stage/raid/situation.ts';
import { lookOf } from '../../ui/art.ts';
import type { Standing } from './raid-hud/gauges.tsx';
import { starCount } from './raid-hud/stars.tsx';
import type { RoomContext } from './room-context.ts';

type View = RaidStageOptions['view'];

function spellsIn(
  view: View,
  reveal: RaidRevealFragment,
): Pick<Volley, 'hits' | 'strikes' | 'mends' | 'allyHits'> {
  const { rightCount: hits, strikeCount: strikes, mendCount: mends } = reveal;
  if (view === 'CROWD') return { hits, strikes, mends };
  // Every pupil's screen plays the same volley, since a mage who did not fire would be seen from across the room.
  const own = (count: number): number => Math.min(1, count);
  return { hits: own(hits), strikes: own(strikes), mends: own(mends), allyHits: hits - own(hits) };
}

/** Plays a room's snapshots on the stage. Only a reveal that is seen to happen has a story; the rest is just shown. */
export class RaidStory {
  readonly stage: RaidStage;
  /** Stands in for the raid's own bars until the volley has got to them. */
  readonly lagging = signal<Standing | null>(null);
  #last: RoomFragment | null = null;

  constructor(
    private readonly context: RoomContext,
    { look, zone }: RaidFragment['boss'],
    private readonly view: View,
  ) {
    this.stage = new RaidStage(context.scene, { boss: { look: lookOf(look), zone }, view });
    context.watch(this.stage.ready);
  }

  /** The snapshot that it was last told. */
  get last(): RoomFragment | null {
    return this.#last;
  }

  tell(room: RoomFragment, raid: RaidFragment, readyCount: number): void {
    const { stage, last } = this;
    this.#last = room;
    stage.setMages(room.me ? [room.me] : room.players);
    if (last?.raid && last.step !== room.step) {
      stage.skip();
      this.lagging.value = null;
      if (raid.reveal && last.step + 1 === room.step) this.#playVolley(last.raid, raid, raid.reveal);
    }
    if (room.phase === 'LOBBY') return stage.showLobby();
    stage.showFight({
      shieldShare: raid.shield / raid.maxShield,
      isBossDown: raid.bossHealth === 0,
      hoardShare: raid.hoardTaken / raid.hoardSize,
    });
    stage.setReady(room.phase === 'ASKING' ? readyCount : 0);
    if (raid.ending) stage.showEnd({ stars: starCount(raid.ending), isWon: raid.outcome === 'WON' });
  }

  /** The next snapshot is shown as after a reload. */
  forget(): void {
    this.#last = this.lagging.value = null;
  }

  #playVolley(before: RaidFragment, after: RaidFragment, reveal: RaidRevealFragment): void {
    const { damage, plunder, blow, mended } = reveal;
    this.lagging.value = before;
    const volley = this.stage.playVolley({
      ...{ ...spellsIn(this.view, reveal), damage, plunder, blow, mended },
      bossFalls: before.bossHealth > 0 && after.bossHealth === 0,
      shieldBreaks: before.shield > 0 && after.shield === 0,
      onHit: () => (this.lagging.value &&= { ...after, shield: before.shield }),
      onBlow: () => (this.lagging.value = null),
    });
    this.context.watch(volley);
  }
}
