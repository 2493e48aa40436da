// The words over the race's stage, for the projector and a pupil alike.
import type { VNode } from 'preact';
import type { RacePlacingFragment, RoomFragment } from '../../../net/generated/live.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import type { StageArea } from '../../../stage/cast.ts';
import { podiumMarks, trackMarks } from '../../../stage/race/marks.ts';
import { RACE_TEXT } from '../../../text/live/race.ts';
import { TYPING_TEXT } from '../../../text/typing.ts';
import { MagePortrait } from '../../../ui/mage-portrait.tsx';
import { useArea } from '../../../ui/use-area.ts';
import type { Lane } from './lanes.ts';
import './overlays.css';
import { raceOf } from './race-of.ts';
import type { RaceStory } from './race-story.ts';

/** A smaller step has no room for a name. */
const LEAST_NAMED_SCALE = 0.38;

type Merit = Pick<RacePlacingFragment, 'wordsPerMinute' | 'form'>;
type Told = { story: RaceStory };

/** What a place was won by, as a figure and its unit. */
function useMerit(): (merit: Merit) => [figure: string, unit: string] | null {
  const { number, percent } = useNotation();
  const { perMinute } = useText(TYPING_TEXT);
  const { ofUsual } = useText(RACE_TEXT);
  return ({ wordsPerMinute, form }) => {
    if (form !== null) return [percent(Math.round(100 * form)), ofUsual];
    return wordsPerMinute === null ? null : [number(Math.round(wordsPerMinute)), perMinute];
  };
}

function Merit({ of }: { of: Merit }): VNode | null {
  const merit = useMerit()(of);
  return (
    merit && (
      <span class="race-merit">
        <b>{merit[0]}</b> <small>{merit[1]}</small>
      </span>
    )
  );
}

const Place = ({ place }: { place: number }): VNode => (
  <span class="race-place">{useText(RACE_TEXT).places[place - 1]}</span>
);

export function useSpokenPodium(podium: RacePlacingFragment[]): string {
  const [{ places }, meritOf] = [useText(RACE_TEXT), useMerit()];
  const spoken = (placing: RacePlacingFragment): string =>
    [places[placing.place - 1], placing.player.name, ...(meritOf(placing) ?? [])].join(' ');
  return podium.map(spoken).join('. ');
}

export function PodiumList({ podium }: { podium: RacePlacingFragment[] }): VNode {
  return (
    <ol class="race-podium-list" aria-label={useText(RACE_TEXT).podium}>
      {podium.map((placing) => (
        <li key={placing.place} data-place={placing.place}>
          <Place place={placing.place} /> <bdi>{placing.player.name}</bdi> <Merit of={placing} />
        </li>
      ))}
    </ol>
  );
}

function StepNames({ area, room }: { area: StageArea; room: RoomFragment }): VNode | null {
  const { podium: label } = useText(RACE_TEXT);
  const { scale, steps } = podiumMarks({ ...area, left: 0, top: 0 });
  if (scale < LEAST_NAMED_SCALE) return null;
  return (
    // A pupil's scroll has the same as a list.
    <ol class="race-steps" aria-label={label} aria-hidden={!room.isHost} style={{ '--unit': `${scale}px` }}>
      {raceOf(room).podium.map((placing, index) => {
        const { name } = placing.player;
        const style = { left: `${steps[index]?.x}px`, top: `${steps[index]?.y}px`, '--letters': name.length };
        return (
          <li key={placing.place} class="outlined" data-place={placing.place} style={style}>
            <bdi>{name}</bdi> {room.isHost && <Merit of={placing} />}
          </li>
        );
      })}
    </ol>
  );
}

function LanePlaques({ story, area, own }: Told & { area: StageArea; own?: number }): VNode {
  const text = useText(RACE_TEXT);
  const nameOf = ({ player }: Lane): string => (player.number === own ? text.you : player.name);
  const lanes = story.lanes.value;
  const { laneYs, pitch } = trackMarks({ ...area, top: 0 }, lanes.length);
  return (
    <ul class="race-lanes" aria-label={text.leaders} style={{ '--pitch': `${pitch}px` }}>
      {lanes.map(
        (lane, index) =>
          lane && (
            <li
              key={lane.player.number}
              class={`plaque ${lane.player.number === own ? 'own' : ''}`}
              data-place={lane.place}
              style={{ top: `${laneYs[index]}px`, '--letters': nameOf(lane).length }}
            >
              {lane.place ? <Place place={lane.place} /> : <MagePortrait of={lane.player} />}{' '}
              <bdi>{nameOf(lane)}</bdi> <Merit of={lane} />
            </li>
          ),
      )}
    </ul>
  );
}

function Countdown({ story }: Told): VNode {
  const text = useText(RACE_TEXT);
  const beat = story.clock.beat.value;
  return (
    <div class="race-countdown" role="timer" aria-live="assertive">
      {beat !== null && (
        <p key={beat} class={typeof beat === 'number' ? 'medallion' : 'word'}>
          <span class="title">{beat === 'READY' ? text.ready : beat === 'GO' ? text.go : beat}</span>
        </p>
      )}
    </div>
  );
}

/** The stage's part of a screen. In a heat, the lanes start where their plaques end. */
export function Course({ story, room }: Told & { room: RoomFragment }): VNode {
  const area = story.area.value;
  const { phase, isPaused, me } = room;
  return (
    <div class="race-course" data-phase={phase}>
      <div ref={useArea<HTMLDivElement>((box) => story.layout(box))}>
        {area && phase === 'ASKING' && <LanePlaques {...{ story, area }} own={me?.number} />}
        {area && (phase === 'REVEALED' || phase === 'ENDED') && <StepNames {...{ area, room }} />}
        {!isPaused && <Countdown story={story} />}
      </div>
    </div>
  );
}
