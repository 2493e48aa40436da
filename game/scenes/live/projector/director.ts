import { computed, signal } from '@preact/signals';
import type { RaidFragment, RaidRevealFragment, RoomFragment } from '../../../net/generated/live.ts';
import type { StageArea } from '../../../stage/cast.ts';
import { type MageSpot, MOST_NAMED, RaidStage } from '../../../stage/raid.ts';
import { lookOf } from '../../../ui/art.ts';
import type { Standing } from '../raid-hud/gauges.tsx';
import { starCount } from '../raid-hud/stars.tsx';
import type { RoomContext } from '../room-context.ts';
import { raidOf } from './raid-of.ts';

const TICKING_SECONDS = 5;

/** Plays a room's snapshots on the stage. Only a reveal that is seen to happen has a story; the rest is just shown. */
export class Director {
  /** Stands in for the raid's own bars until the volley has got to them. */
  readonly lagging = signal<Standing | null>(null);
  /** Where the lobby's names go. Null when the crowd is too thick for them. */
  readonly spots = signal<MageSpot[] | null>([]);
  readonly #stage: RaidStage;
  #last: RoomFragment | null = null;

  constructor(private readonly context: RoomContext) {
    const { look, zone } = raidOf(context.session.room.peek()).boss;
    this.#stage = new RaidStage(context.scene, { boss: { look: lookOf(look), zone }, view: 'CROWD' });
    context.watch(this.#stage.ready);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const { session, shell } = this.context;
    const secondsLeft = computed(() =>
      session.room.value.phase === 'ASKING' ? Math.ceil((session.remainingMs.value ?? 0) / 1000) : 0,
    );
    const stops = [
      session.room.subscribe((room) => this.#follow(room)),
      secondsLeft.subscribe(
        (seconds) => seconds > 0 && seconds <= TICKING_SECONDS && shell.sound.play('tick'),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      this.#last = this.lagging.value = null;
    };
  }

  layout(area: StageArea): void {
    this.#stage.layout(area);
    this.#placeNames();
  }

  #placeNames(): void {
    if (this.#last?.phase !== 'LOBBY') return;
    const { spots } = this.#stage;
    this.spots.value = spots.length > MOST_NAMED ? null : spots;
  }

  #follow(room: RoomFragment): void {
    const [stage, last, raid] = [this.#stage, this.#last, raidOf(room)];
    const { sound } = this.context.shell;
    this.#last = room;
    stage.setMages(room.players);
    sound.theme.value = room.isPaused ? null : raid.question ? 'RAID' : 'LOBBY';
    if (last && last.step !== room.step) {
      stage.skip();
      this.lagging.value = null;
      if (room.phase === 'ASKING') sound.play('unroll');
      if (raid.reveal && last.step + 1 === room.step) this.#playVolley(raidOf(last), raid, raid.reveal);
    }
    if (room.phase === 'LOBBY') {
      stage.showLobby();
      return this.#placeNames();
    }
    stage.showFight({
      shieldShare: raid.shield / raid.maxShield,
      isBossDown: raid.bossHealth === 0,
      hoardShare: raid.hoardTaken / raid.hoardSize,
    });
    stage.setReady(room.phase === 'ASKING' ? raid.answeredCount : 0);
    if (raid.ending) stage.showEnd({ stars: starCount(raid.ending), isWon: raid.outcome === 'WON' });
  }

  #playVolley(before: RaidFragment, after: RaidFragment, reveal: RaidRevealFragment): void {
    const {
      rightCount: hits,
      strikeCount: strikes,
      mendCount: mends,
      damage,
      plunder,
      blow,
      mended,
    } = reveal;
    this.lagging.value = before;
    const volley = this.#stage.playVolley({
      ...{ hits, strikes, mends, damage, plunder, blow, mended },
      bossFalls: before.bossHealth > 0 && after.bossHealth === 0,
      shieldBreaks: before.shield > 0 && after.shield === 0,
      onHit: () => (this.lagging.value &&= { ...after, shield: before.shield }),
      onBlow: () => (this.lagging.value = null),
    });
    this.context.watch(volley);
  }
}
