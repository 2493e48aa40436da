import { type ReadonlySignal, signal } from '@preact/signals';
import type { RoomFragment } from '../../../net/generated/live.ts';
import type { StageArea } from '../../../stage/cast.ts';
import type { MageSpot } from '../../../stage/crowd/placement.ts';
import { MOST_NAMED } from '../../../stage/raid.ts';
import type { Standing } from '../raid-hud/gauges.tsx';
import { RaidStory } from '../raid-story.ts';
import type { RoomContext } from '../room-context.ts';
import { tickLastSeconds } from '../room/host/last-seconds.ts';
import { raidOf } from './raid-of.ts';

/** The projector's stage: the whole class, its names and its sounds. */
export class Director {
  readonly lagging: ReadonlySignal<Standing | null>;
  /** Where the lobby's names go. Null when the crowd is too thick for them. */
  readonly spots = signal<MageSpot[] | null>([]);
  readonly #story: RaidStory;

  constructor(private readonly context: RoomContext) {
    this.#story = new RaidStory(context, raidOf(context.session.room.peek()).boss, 'CROWD');
    this.lagging = this.#story.lagging;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const { session } = this.context;
    const stops = [session.room.subscribe((room) => this.#follow(room)), tickLastSeconds(this.context)];
    return () => {
      for (const stop of stops) stop();
      this.#story.forget();
    };
  }

  layout(area: StageArea): void {
    this.#story.stage.layout(area);
    this.#placeNames();
  }

  #placeNames(): void {
    if (this.#story.last?.phase !== 'LOBBY') return;
    const { spots } = this.#story.stage;
    this.spots.value = spots.length > MOST_NAMED ? null : spots;
  }

  #follow(room: RoomFragment): void {
    const [{ last }, raid] = [this.#story, raidOf(room)];
    const { sound } = this.context.shell;
    sound.theme.value = room.isPaused ? null : raid.question ? 'RAID' : 'LOBBY';
    if (last && last.step !== room.step && room.phase === 'ASKING') sound.play('unroll');
    this.#story.tell(room, raid, raid.answeredCount);
    this.#placeNames();
  }
}
