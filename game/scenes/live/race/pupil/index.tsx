import { effect, untracked } from '@preact/signals';
import { stridesOf } from '../../../../../rules/live/race/strides.ts';
import {
  type RaceLaneFragment,
  type RaceTrackFragment,
  ReportRaceDocument,
  type RoomPlayerFragment,
} from '../../../../net/generated/live.ts';
import type { RoomContext } from '../../room-context.ts';
import { followNextRoom } from '../../room/follow-next-room.ts';
import { restCanvas } from '../../room/rest-canvas.ts';
import { keepQuiet } from '../../room/seat-menu.tsx';
import { RaceStory } from '../race-story.ts';
import { PupilPanel } from './pupil-panel.tsx';
import { Runner } from './runner.ts';

/** A track shorter than this, in CSS pixels, has three lanes and not five. */
const ROOMY = 230;

/** How long the canvas moves after each change. */
const AWAKE_MS = { LOBBY: 6_000, ASKING: 6_000, REVEALED: 6_000, ENDED: 12_000 };

/** The pupil, and then the named rivals from the nearest. */
function around(me: RoomPlayerFragment, track: RaceTrackFragment | null): RaceLaneFragment[] {
  const position = track?.myPosition ?? 0;
  const gap = (lane: RaceLaneFragment): number => Math.abs(lane.position - position);
  const own = { player: me, position, place: track?.myPlace ?? null, wordsPerMinute: null, form: null };
  return [own, ...(track?.lanes.toSorted((a, b) => gap(a) - gap(b)) ?? [])];
}

export function showPupil(context: RoomContext): void {
  const { session, shell, show, onShutdown } = context;
  const { id: roomId, me } = session.room.peek();
  if (!me) return;
  keepQuiet(context);
  followNextRoom(context);
  const story: RaceStory = new RaceStory(context, {
    async ask(heat) {
      const strides = stridesOf(runner.run.peek()?.marks.peek() ?? []);
      return (await shell.client.send(ReportRaceDocument, { roomId, heat, strides })).reportRace;
    },
    laneCount: () => ((story.area.value?.height ?? 0) < ROOMY ? 3 : 5),
    racersIn: (track) => around(session.room.peek().me ?? me, track),
  });
  const runner = new Runner(context, story.clock);
  onShutdown(story.start());
  onShutdown(() => shell.typingField.close());

  const wake = restCanvas(context);
  onShutdown(
    effect(() => {
      const [{ phase }] = [session.room.value, story.area.value, story.track.value];
      untracked(() => wake(AWAKE_MS[phase]));
    }),
  );
  show(<PupilPanel {...{ session, story, runner }} />);
}
