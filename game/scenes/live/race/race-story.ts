import { computed, effect, signal, untracked } from '@preact/signals';
import type { RaceLaneFragment, RaceTrackFragment } from '../../../net/generated/live.ts';
import type { StageArea } from '../../../stage/cast.ts';
import { RaceStage } from '../../../stage/race.ts';
import type { RoomContext } from '../room-context.ts';
import { HeatClock } from './heat-clock.ts';
import { type Lanes, seatRacers } from './lanes.ts';
import { raceOf } from './race-of.ts';

const AFTER_FAILURE_MS = 1_000;

/** How one side of a room looks at the track. */
interface Viewpoint {
  ask(heat: number): Promise<RaceTrackFragment>;
  /** It may read signals. */
  laneCount(): number;
  /** Who is to have a lane, the most wanted first. There is no track before the start. */
  racersIn(track: RaceTrackFragment | null): RaceLaneFragment[];
}

/** Keeps the stage up with a race: the room's steps, and the positions, which it asks for while a heat runs. */
export class RaceStory {
  readonly clock: HeatClock;
  readonly area = signal<StageArea | null>(null);
  readonly track = signal<RaceTrackFragment | null>(null);
  readonly lanes = signal<Lanes>([]);
  readonly stage: RaceStage;

  constructor(
    private readonly context: RoomContext,
    private readonly viewpoint: Viewpoint,
  ) {
    const { scene, session, watch } = context;
    this.clock = new HeatClock(session);
    this.stage = new RaceStage(scene, session.room.peek().me?.number ?? null);
    watch(this.stage.ready);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const { clock, context } = this;
    const running = computed(() => (clock.hasStarted.value ? clock.heat.value?.number : undefined));
    const laneCount = computed(() => this.viewpoint.laneCount());
    const stops = [
      clock.start(),
      clock.beat.subscribe(
        (beat) => beat && beat !== 'READY' && context.shell.sound.play(beat === 'GO' ? 'go' : 'count'),
      ),
      effect(() => {
        const heat = running.value;
        return heat === undefined ? undefined : untracked(() => this.#followTrack(heat));
      }),
      effect(() => {
        const [track, count] = [this.track.value, laneCount.value];
        // With another number of lanes, the middle one is another too.
        const before = track && this.lanes.peek().length === count ? this.lanes.peek() : [];
        this.lanes.value = seatRacers(before, count, this.viewpoint.racersIn(track), performance.now());
      }),
      effect(() => this.#show()),
    ];
    return () => stops.forEach((stop) => stop());
  }

  layout(area: StageArea): void {
    if (area.height === 0) return;
    this.stage.layout(area);
    this.area.value = area;
  }

  #show(): void {
    const { stage, clock } = this;
    const room = this.context.session.room.value;
    const { podium } = raceOf(room);
    const everyone = room.me ? [room.me] : room.players;
    if (room.phase === 'LOBBY') return stage.showLobby(everyone);
    if (room.phase !== 'ASKING')
      return stage.showPodium({ mages: podium.map(({ player }) => player), isFinal: room.phase === 'ENDED' });
    const [track, hasStarted] = [this.track.value, clock.hasStarted.value];
    stage.showHeat({
      gathered: room.isHost && !hasStarted ? everyone : [],
      lanes: this.lanes.value.map((lane) => lane && { ...lane.player, progress: lane.position }),
      flock: track?.flock ?? [],
      everyMs: track?.nextInMs ?? 0,
      isRunning: hasStarted && !room.isPaused,
    });
  }

  #followTrack(heat: number): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    const ask = async (): Promise<void> => {
      // Positions decide nothing, and a refusal that matters also comes to the room.
      const track = await this.viewpoint.ask(heat).catch(() => null);
      if (isOver) return;
      // As a heat closes, the server's track may be empty before this screen has heard.
      if (track?.heat === heat && track.lanes.length + track.flock.length + (track.myPosition ?? 0) > 0)
        this.track.value = track;
      timer = setTimeout(() => void ask(), track?.nextInMs ?? AFTER_FAILURE_MS);
    };
    void ask();
    return () => {
      isOver = true;
      clearTimeout(timer);
      this.track.value = null;
    };
  }
}
