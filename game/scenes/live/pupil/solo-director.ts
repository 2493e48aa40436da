import { type ReadonlySignal, signal } from '@preact/signals';
import type { RaidFragment, RoomFragment } from '../../../net/generated/live.ts';
import type { StageArea } from '../../../stage/cast.ts';
import type { Standing } from '../raid-hud/gauges.tsx';
import { RaidStory } from '../raid-story.ts';
import type { RoomContext } from '../room-context.ts';
import { restCanvas } from '../room/rest-canvas.ts';

/** How long the canvas moves after each kind of change. */
const AWAKE_MS = { layout: 1_000, LOBBY: 8_000, ASKING: 2_500, REVEALED: 7_000, ENDED: 30_000 };

const hasCast = (room: RoomFragment | null): boolean => Boolean(room?.raid?.myFormattedAnswer);

/** A pupil's stage: their mage and the boss, which move only after something has happened. */
export class SoloDirector {
  readonly lagging: ReadonlySignal<Standing | null>;
  /** How far into the arena the mage stands. */
  readonly mageX = signal<number | null>(null);
  readonly #story: RaidStory;
  readonly #wake: (forMs: number) => void;
  #areaLeft = 0;

  constructor(context: RoomContext, { boss }: RaidFragment) {
    const { session, onShutdown, watch } = context;
    this.#story = new RaidStory(context, boss, 'SOLO');
    this.lagging = this.#story.lagging;
    this.#wake = restCanvas(context);
    watch(this.#story.stage.ready.then(() => this.#wake(AWAKE_MS[session.room.peek().phase])));
    onShutdown(session.room.subscribe((room) => room.raid && this.#follow(room, room.raid)));
  }

  layout(area: StageArea): void {
    // The arena gives way to a phone's keyboard.
    if (area.height === 0) return;
    this.#areaLeft = area.left;
    this.#story.stage.layout(area);
    this.#placeName();
    this.#wake(AWAKE_MS.layout);
  }

  #follow(room: RoomFragment, raid: RaidFragment): void {
    const { last } = this.#story;
    if (last?.step !== room.step || hasCast(last) !== hasCast(room)) this.#wake(AWAKE_MS[room.phase]);
    this.#story.tell(room, raid, Number(hasCast(room)));
    this.#placeName();
  }

  #placeName(): void {
    const [spot] = this.#story.stage.spots;
    this.mageX.value = spot ? spot.x - this.#areaLeft : null;
  }
}
