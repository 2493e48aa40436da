import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { lettersOf } from '../../../../../rules/typing/letters.ts';
import type { RaceFragment } from '../../../../net/generated/live.ts';
import { FittedScroll } from '../../../../questions/projected/fitted-scroll.tsx';
import { useNotation, useText } from '../../../../shell/shell.ts';
import { RACE_TEXT } from '../../../../text/live/race.ts';
import { Icon } from '../../../../ui/icon.tsx';
import type { HostProps } from '../../room/host/controls.ts';
import { ProjectorFrame } from '../../room/host/frames.tsx';
import { JoinLine } from '../../room/host/invitation.tsx';
import { ProjectorLobby } from '../../room/host/lobby.tsx';
import { PauseButton, PlayersButton, Tools } from '../../room/host/tools.tsx';
import { Course } from '../overlays.tsx';
import { raceOf, ruleOf } from '../race-of.ts';
import type { Director } from './director.ts';
import './host.css';
import { HeatPlaque, OnButton, TimeLeft, useEndingWords, useNews, useTitles, WaysOn } from './pieces.tsx';

type Directed = HostProps & { director: Director };

function Lobby({ controls, director }: Directed): VNode {
  const { room } = controls;
  return (
    <ProjectorLobby
      controls={controls}
      {...useTitles(room)}
      spots={director.spots.value}
      onArea={(area) => director.story.layout(area)}
    >
      <p class="race-rule outlined">{useText(RACE_TEXT).rules[ruleOf(raceOf(room))]}</p>
    </ProjectorLobby>
  );
}

function Leader({ director: { story } }: Pick<Directed, 'director'>): VNode | null {
  const text = useText(RACE_TEXT);
  const name = useComputed(
    () => story.track.value?.lanes.find(({ place }) => place === 1)?.player.name,
  ).value;
  return name === undefined ? null : (
    <p class="plaque room-plaque race-leader">
      <Icon name="crown" /> <bdi>{name}</bdi> {text.leads}
    </p>
  );
}

/** The ink follows the leader. In a fair heat a position is no share of the phrase, and the letters stay plain. */
function Phrase({ director: { story }, race }: Pick<Directed, 'director'> & { race: RaceFragment }): VNode {
  const { text = '', language } = race.phrase ?? {};
  const letters = useMemo(() => lettersOf(text), [text]);
  const positions = story.track.value?.lanes.map(({ position }) => position) ?? [];
  const inked = ruleOf(race) === 'FAIR' ? 0 : Math.round(letters.length * Math.max(0, ...positions));
  return (
    <p lang={language} translate={false}>
      <span class="unseen">{text}</span>
      {/* Only classes change, so the scroll has no need to fit its words again. */}
      <span aria-hidden="true">
        {letters.map((letter, index) => (
          <span key={index} class={index < inked ? 'inked' : undefined}>
            {letter}
          </span>
        ))}
      </span>
    </p>
  );
}

function HeatScroll({ controls, director }: Directed): VNode {
  const text = useText(RACE_TEXT);
  const { number } = useNotation();
  const { room } = controls;
  const race = raceOf(room);
  const [winner] = race.podium;
  const { imageUrl, imageAlt } = race.phrase ?? {};
  if (room.isPaused)
    return (
      <FittedScroll key="paused" class="race-news" aside={<OnButton controls={controls} primary />}>
        <h2>{text.paused}</h2>
      </FittedScroll>
    );
  if (room.phase === 'REVEALED')
    return (
      <FittedScroll key="podium" class="race-news" aside={<OnButton controls={controls} primary />}>
        <h2>{winner ? text.winsHeat(winner.player.name) : text.noWinner}</h2>
        <p>{race.setsPace ? text.paceIsSet : text.together(number(race.letterTotal))}</p>
      </FittedScroll>
    );
  return (
    <FittedScroll
      key={race.heat}
      class="race-phrase"
      aside={imageUrl && <img src={imageUrl} alt={imageAlt ?? ''} />}
    >
      <Phrase {...{ director, race }} />
      {race.isFair && <small>{text.rules[ruleOf(race)]}</small>}
    </FittedScroll>
  );
}

function Heat({ controls, director }: Directed): VNode {
  const text = useText(RACE_TEXT);
  const { room } = controls;
  const isRunning = room.phase === 'ASKING';
  return (
    <div class="race-projector">
      <header>
        <div>
          <h1 class="title">{text.race}</h1>
          <HeatPlaque room={room} />
        </div>
        <TimeLeft controls={controls} />
        {isRunning && <Leader director={director} />}
      </header>
      <Course story={director.story} room={room} />
      <HeatScroll {...{ controls, director }} />
      <footer>
        <JoinLine controls={controls} />
        <Tools controls={controls}>
          {isRunning && !room.isPaused && <OnButton controls={controls} />}
          <PauseButton controls={controls} />
          <PlayersButton controls={controls} />
        </Tools>
      </footer>
    </div>
  );
}

function Ending({ controls, director }: Directed): VNode {
  const { room } = controls;
  const { title, note } = useEndingWords(room);
  return (
    <div class="race-projector ended">
      <h1 class="title" style={{ '--letters': title.length }}>
        {title}
      </h1>
      <Course story={director.story} room={room} />
      <FittedScroll class="race-news" aside={<WaysOn controls={controls} />}>
        <p>{note}</p>
      </FittedScroll>
      <Tools controls={controls} />
    </div>
  );
}

const SCREENS = { LOBBY: Lobby, ASKING: Heat, REVEALED: Heat, ENDED: Ending };

export function Projector(props: Directed): VNode {
  const { controls } = props;
  const Screen = SCREENS[controls.room.phase];
  useNews(controls.room);
  return (
    <ProjectorFrame controls={controls}>
      <Screen {...props} />
    </ProjectorFrame>
  );
}
