import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RaceResultsFragment } from '../../../../net/generated/admin.ts';
import { useText } from '../../../../shell/shell.ts';
import { RACE_DESK_TEXT } from '../../../../text/admin/race.ts';
import { RESULTS_TEXT } from '../../../../text/admin/results.ts';
import { ROOMS_TEXT } from '../../../../text/admin/rooms.ts';
import { SidePanel } from '../../kit/page.tsx';
import { useAddress } from '../../results/address.ts';
import { PickedView, usePickedHeading } from '../../results/picked-view.tsx';
import { Absent, type Loaded, peopleOf } from '../people.tsx';
import { RoomFrame } from '../room-frame.tsx';
import { RoomEmblem, RoomProgress } from '../summary.tsx';
import { type Heat, meanOf, type Racer, runOf, useFigures } from './figures.ts';
import { RaceGrid } from './race-grid.tsx';

function Totals({ loaded: { room }, racers }: { loaded: Loaded; racers: Racer[] }): VNode {
  const [{ totals }, { speed, share }] = [useText(RACE_DESK_TEXT), useFigures()];
  return (
    <>
      <ul class="results-totals">
        <li class="raised">
          <b>{room.playerCount}</b> {totals.players}
        </li>
        <li class="raised">
          <b>{speed(meanOf(racers, ({ wordsPerMinute }) => wordsPerMinute))}</b> {totals.speed}
        </li>
        <li class="raised">
          <b>{share(meanOf(racers, ({ accuracy }) => accuracy))}</b> {totals.accuracy}
        </li>
      </ul>
      <p class="room-name">
        <RoomEmblem room={room} />
        <span>
          <RoomProgress room={room} />
        </span>
      </p>
    </>
  );
}

/** `placed` has a gap for someone who has been deleted. */
const Podium = ({ placed }: { placed: (Racer | undefined)[] }): VNode => (
  <ol class="race-placed">
    {placed.map(
      (racer, index) =>
        racer && (
          <li key={racer.id}>
            <b>{index + 1}</b> <bdi>{racer.name}</bdi>
          </li>
        ),
    )}
  </ol>
);

const PhraseOf = ({ heat }: { heat: Heat }): VNode => (
  <p class="admin-note" lang={heat.language} translate={false}>
    {heat.text}
  </p>
);

function Overview({ heats, racers }: { heats: Heat[]; racers: Racer[] }): VNode {
  const text = useText(RACE_DESK_TEXT);
  const winners = [1, 2, 3].map((place) => racers.find((racer) => racer.place === place));
  return (
    <>
      {winners.some(Boolean) && (
        <section class="results-section">
          <h2>{text.podium}</h2>
          <Podium placed={winners} />
        </section>
      )}
      {heats.map((heat) => (
        <section key={heat.number} class="results-section">
          <h2>
            {text.heat(heat.number)} {heat.isOpen && `· ${text.isOpen}`}
          </h2>
          <PhraseOf heat={heat} />
          <Podium placed={heat.podium.map((id) => racers.find((racer) => racer.id === id))} />
        </section>
      ))}
    </>
  );
}

function RunView({ racer, heat }: { racer: Racer; heat: Heat }): VNode {
  const [text, { speed, share, noteOn }] = [useText(RACE_DESK_TEXT), useFigures()];
  const run = runOf(racer, heat);
  const facts = [
    run && `${speed(run.wordsPerMinute)} ${text.unit}`,
    run && share(run.accuracy),
    noteOn(run, heat),
    run?.usualSpeed && text.usual(speed(run.usualSpeed)),
  ];
  return (
    <div>
      <p>
        <b>{text.heat(heat.number)}:</b> {facts.filter(Boolean).join(' · ')}
      </p>
      <PhraseOf heat={heat} />
    </div>
  );
}

export function RacePage({ loaded, race }: { loaded: Loaded; race: RaceResultsFragment }): VNode {
  const [{ legend }, { summary }, { nobodyJoined }] = [
    useText(RACE_DESK_TEXT),
    useText(RESULTS_TEXT),
    useText(ROOMS_TEXT),
  ];
  const { params, pick } = useAddress();
  const { players: racers, absent } = useMemo(() => peopleOf(loaded, race.rows), [loaded]);
  const [{ heats }, racer] = [race, racers.find(({ id }) => id === params.pupil)];
  const heading = usePickedHeading(Boolean(racer), racer?.id ?? '');
  const panel = (
    <SidePanel
      title={summary}
      isCovering={Boolean(racer)}
      footer={absent.length > 0 && <Absent people={absent} />}
    >
      <Totals {...{ loaded, racers }} />
      {racer ? (
        <PickedView heading={heading} isPicked title={<bdi>{racer.name}</bdi>} onClose={() => pick({})}>
          {heats.map((heat) => (
            <RunView key={heat.number} {...{ racer, heat }} />
          ))}
        </PickedView>
      ) : (
        <Overview {...{ heats, racers }} />
      )}
    </SidePanel>
  );
  return (
    <RoomFrame room={loaded.room} legend={<p class="results-legend admin-note">{legend}</p>} panel={panel}>
      {racers.length === 0 ? (
        <p class="admin-empty">{nobodyJoined}</p>
      ) : (
        <RaceGrid {...{ heats, racers }} pickedId={racer?.id} />
      )}
    </RoomFrame>
  );
}
