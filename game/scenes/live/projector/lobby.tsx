import type { VNode } from 'preact';
import type { RoomFragment, RoomPlayerFragment } from '../../../net/generated/live.ts';
import { useText } from '../../../shell/shell.ts';
import type { MageSpot } from '../../../stage/raid.ts';
import { HOST_TEXT } from '../../../text/live/host.ts';
import { PROJECTOR_TEXT } from '../../../text/live/projector.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { useArea } from '../../../ui/use-area.ts';
import { TeamEmblem } from '../raid-hud/teams.tsx';
import type { HostProps } from '../room/host/controls.ts';
import { Invitation } from '../room/host/invitation.tsx';
import { JoinedButton, StartButton, Tools } from '../room/host/tools.tsx';
import type { Director } from './director.ts';
import './lobby.css';
import { raidOf } from './raid-of.ts';

/** How many of the latest arrivals are named when the whole crowd cannot be. */
const LATEST = 7;

/** In letters. A longer name may take two lines. */
const ONE_LINE = 9;

const longestLine = (name: string): number =>
  name.length <= ONE_LINE
    ? name.length
    : Math.max(name.length / 2, ...name.split(' ').map(({ length }) => length));

export function useSubtitle(room: RoomFragment): string {
  const { questions } = useText(PROJECTOR_TEXT);
  return [room.className, room.title, questions(raidOf(room).roundCount)].filter(Boolean).join(' · ');
}

function NameTag({
  controls,
  player,
  spot,
}: HostProps & { player: RoomPlayerFragment; spot?: MageSpot }): VNode {
  const label = useText(HOST_TEXT).removeOne(player.name);
  const place = spot && {
    left: `${spot.x}px`,
    top: `${spot.y}px`,
    '--room': `${spot.width}px`,
    '--letters': longestLine(player.name),
  };
  return (
    <li style={place} data-team={player.team}>
      {/* The list of players offers the same without two hundred stops for the Tab key. */}
      <button
        type="button"
        tabIndex={-1}
        aria-label={label}
        title={label}
        onClick={() => (controls.removing.value = player)}
      >
        {player.team && <TeamEmblem team={player.team} />}
        <bdi>{player.name}</bdi>
      </button>
    </li>
  );
}

export function Lobby({ controls, director }: HostProps & { director: Director }): VNode {
  const text = { ...useText(HOST_TEXT), ...useText(RAID_TEXT) };
  const { room } = controls;
  const spots = director.spots.value;
  const spotOf = new Map(spots?.map((spot) => [spot.number, spot]));
  const named = spots
    ? room.players.filter(({ number }) => spotOf.has(number))
    : room.players.slice(-LATEST).reverse();
  return (
    <div class="projector-lobby">
      <header>
        <h1 class="title">{text.raid}</h1>
        <p class="outlined">{useSubtitle(room)}</p>
      </header>
      <Invitation controls={controls} />
      <div class="lobby-floor" ref={useArea<HTMLDivElement>((area) => director.layout(area))}>
        {room.playerCount === 0 && <p class="outlined">{text.nobodyYet}</p>}
      </div>
      <ul
        class={`name-tags ${spots ? 'under-mages' : 'in-a-row'}`}
        aria-label={spots ? text.players : text.latest}
      >
        {named.map((player) => (
          <NameTag key={player.number} {...{ controls, player }} spot={spotOf.get(player.number)} />
        ))}
      </ul>
      <div class="lobby-buttons">
        <JoinedButton controls={controls} />
        <StartButton controls={controls} />
        <Tools controls={controls} />
      </div>
    </div>
  );
}
