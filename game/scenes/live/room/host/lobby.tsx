import type { ComponentChildren, VNode } from 'preact';
import type { RoomPlayerFragment } from '../../../../net/generated/live.ts';
import { useText } from '../../../../shell/shell.ts';
import type { StageArea } from '../../../../stage/cast.ts';
import type { MageSpot } from '../../../../stage/crowd/placement.ts';
import { HOST_TEXT } from '../../../../text/live/host.ts';
import { useArea } from '../../../../ui/use-area.ts';
import { TeamEmblem } from '../../raid-hud/teams.tsx';
import type { HostProps } from './controls.ts';
import { Invitation } from './invitation.tsx';
import './lobby.css';
import { JoinedButton, SettingsButton, StartButton, Tools } from './tools.tsx';

/** How many of the latest arrivals are named when the whole crowd cannot be. */
const LATEST = 7;

/** In letters. A longer name may take two lines. */
const ONE_LINE = 9;

/** In a larger crowd, a name's second line would hide the faces of the next row. */
const MOST_IN_TWO_LINES = 36;

const longestLine = (name: string): number =>
  name.length <= ONE_LINE
    ? name.length
    : Math.max(name.length / 2, ...name.split(' ').map(({ length }) => length));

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

interface LobbyProps extends HostProps {
  title: string;
  subtitle: string;
}

interface StagedLobbyProps extends LobbyProps {
  /** Where the names go. Null when the crowd is too thick for them. */
  spots: MageSpot[] | null;
  onArea: (area: StageArea) => void;
  children?: ComponentChildren;
}

export function ProjectorLobby({
  controls,
  title,
  subtitle,
  spots,
  onArea,
  children,
}: StagedLobbyProps): VNode {
  const text = useText(HOST_TEXT);
  const { room } = controls;
  const spotOf = new Map(spots?.map((spot) => [spot.number, spot]));
  const named = spots
    ? room.players.filter(({ number }) => spotOf.has(number))
    : room.players.slice(-LATEST).reverse();
  return (
    <div class="projector-lobby">
      <header>
        <h1 class="title">{title}</h1>
        <p class="outlined">{subtitle}</p>
      </header>
      <Invitation controls={controls} />
      {children}
      <div class="lobby-floor" ref={useArea<HTMLDivElement>(onArea)}>
        {room.playerCount === 0 && <p class="outlined">{text.nobodyYet}</p>}
      </div>
      <ul
        class={`name-tags ${spots ? 'under-mages' : 'in-a-row'}`}
        data-one-line={named.length > MOST_IN_TWO_LINES || undefined}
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

export function RemoteLobby({ controls, title, subtitle }: LobbyProps): VNode {
  return (
    <>
      <div class="remote-sheet" tabIndex={0}>
        <h1 class="title">{title}</h1>
        <p>{subtitle}</p>
        <Invitation controls={controls} />
      </div>
      <div class="remote-buttons" role="group" aria-label={useText(HOST_TEXT).controls}>
        <JoinedButton controls={controls} />
        <SettingsButton controls={controls} />
        <StartButton controls={controls} />
      </div>
    </>
  );
}
