import { computed } from '@preact/signals';
import { lanesAmong } from '../../../../../rules/live/race/track.ts';
import { RaceTrackDocument, type RoomFragment } from '../../../../net/generated/live.ts';
import type { MageSpot } from '../../../../stage/crowd/placement.ts';
import { lobbyMarks, MOST_NAMED } from '../../../../stage/race/marks.ts';
import type { RoomContext } from '../../room-context.ts';
import { tickLastSeconds } from '../../room/host/last-seconds.ts';
import { raceOf } from '../race-of.ts';
import { RaceStory } from '../race-story.ts';

/** The projector's stage: the leaders, the flock and the sounds. */
export class Director {
  readonly story: RaceStory;
  /** Where the lobby's names go. Null when the crowd is too thick for them. */
  readonly spots = computed((): MageSpot[] | null => {
    const [{ players }, area] = [this.context.session.room.value, this.story.area.value];
    if (players.length > MOST_NAMED) return null;
    if (!area) return [];
    const { feet, pitch, height } = lobbyMarks(area, players.length);
    // A name hangs under the quill.
    return feet.map(({ x, y }, i) => ({
      number: players[i]?.number ?? 0,
      x,
      y: y + height * 0.1,
      width: Math.min(pitch, height * 1.6),
      height,
    }));
  });

  constructor(private readonly context: RoomContext) {
    const { session, shell } = context;
    const roomId = session.room.peek().id;
    this.story = new RaceStory(context, {
      ask: async () => (await shell.client.send(RaceTrackDocument, { roomId })).raceTrack,
      laneCount: () => lanesAmong(raceOf(session.room.value).racerCount),
      racersIn: (track) => track?.lanes.toSorted((a, b) => (a.place ?? 4) - (b.place ?? 4)) ?? [],
    });
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const { context } = this;
    let last = context.session.room.peek();
    const stops = [
      this.story.start(),
      tickLastSeconds(context),
      context.session.room.subscribe((room) => {
        this.#sound(last, room);
        last = room;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  #sound(last: RoomFragment, room: RoomFragment): void {
    const { sound } = this.context.shell;
    sound.theme.value = room.isPaused ? null : room.phase === 'ASKING' ? 'RACE' : 'LOBBY';
    if (room.phase === 'LOBBY' && room.playerCount > last.playerCount) sound.play('arrive');
    if (room.step === last.step) return;
    if (room.phase === 'ASKING') sound.play('unroll');
    else if (raceOf(room).podium.length > 0) sound.play(room.phase === 'ENDED' ? 'triumph' : 'victory');
  }
}
