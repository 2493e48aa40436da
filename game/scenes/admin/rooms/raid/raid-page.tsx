import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RaidResultsFragment } from '../../../../net/generated/admin.ts';
import { useShell, useText } from '../../../../shell/shell.ts';
import { RAID_DESK_TEXT } from '../../../../text/admin/raid.ts';
import { RESULTS_TEXT } from '../../../../text/admin/results.ts';
import { ROOMS_TEXT } from '../../../../text/admin/rooms.ts';
import { Button } from '../../../../ui/button.tsx';
import { SidePanel } from '../../kit/page.tsx';
import { useAddress } from '../../results/address.ts';
import { HardestList } from '../../results/overview.tsx';
import { PickedView, usePickedHeading } from '../../results/picked-view.tsx';
import { useWording } from '../../results/use-wording.ts';
import { HostButton } from '../host-button.tsx';
import { Absent, type Loaded } from '../people.tsx';
import { RoomFrame } from '../room-frame.tsx';
import { Homework } from './homework.tsx';
import { Legend, RaidGrid } from './raid-grid.tsx';
import { type Player, type Results, resultsOf, type Round } from './results.ts';
import { BossPortrait, RaidProgress } from './summary.tsx';
import { CellView, PlayerView, RoundView } from './views.tsx';

function Totals({ results: { room } }: { results: Results }): VNode | null {
  const { totals } = useText(RAID_DESK_TEXT);
  const { share } = useWording();
  const { raid, phase, playerCount } = room;
  if (!raid) return null;
  return (
    <>
      <ul class="results-totals">
        <li class="raised">
          <b>{playerCount}</b> {totals.players}
        </li>
        <li class="raised">
          <b>{share(raid.rightShare)}</b> {totals.right}
        </li>
        <li class="raised">
          <span>
            <b>{raid.playedCount}</b>/{raid.questionCount}
          </span>{' '}
          {totals.played}
        </li>
      </ul>
      {phase === 'ENDED' && (
        <p class="room-name">
          <BossPortrait raid={raid} />
          <RaidProgress raid={raid} isOver />
        </p>
      )}
    </>
  );
}

function AnotherLook({ results, onHomework }: { results: Results; onHomework: () => void }): VNode | null {
  const text = { ...useText(RESULTS_TEXT), ...useText(RAID_DESK_TEXT) };
  const { pick } = useAddress();
  const { room, missed, classId } = results;
  if (!room.raid?.playedCount) return null;
  const isOver = room.phase === 'ENDED';
  return (
    <section class="results-section">
      <h2>{text.anotherLook}</h2>
      {missed.length > 0 ? (
        <HardestList questions={missed} onPick={({ number }) => pick({ question: String(number) })} />
      ) : (
        isOver && <p class="admin-note">{text.nothingMissed}</p>
      )}
      {isOver && (
        <Button primary icon="calendar" onClick={onHomework}>
          {missed.length > 0 ? text.setAsHomework(missed.length) : text.setAll}
        </Button>
      )}
      {isOver && missed.length > 0 && (
        <HostButton
          label={text.goOver(missed.length)}
          seed={{ questionIds: missed.map(({ id }) => id), classId: classId ?? undefined }}
        />
      )}
    </section>
  );
}

interface PanelProps {
  results: Results;
  player: Player | undefined;
  round: Round | undefined;
  onHomework: () => void;
}

function Panel({ results, player, round: asked, onHomework }: PanelProps): VNode {
  const text = useText(RESULTS_TEXT);
  const { pick } = useAddress();
  const isPicked = Boolean(player ?? asked);
  // An open room's hardest question keeps changing, and its page may be on the projector.
  const hardest = results.room.phase === 'ENDED' ? results.missed[0] : undefined;
  const round = isPicked ? asked : results.rounds.find(({ number }) => number === hardest?.number);
  const heading = usePickedHeading(isPicked, `${player?.id} ${round?.number}`);
  const { absent } = results;
  return (
    <SidePanel
      title={text.summary}
      isCovering={isPicked}
      footer={absent.length > 0 && <Absent people={absent} />}
    >
      <Totals results={results} />
      {(player ?? round) && (
        <PickedView
          {...{ heading, isPicked }}
          title={player ? <bdi>{player.name}</bdi> : round && text.question(round.number)}
          onClose={() => pick({})}
        >
          {player && round && <CellView {...{ player, round }} />}
          {player && !round && <PlayerView {...{ results, player }} />}
          {!player && round && <RoundView {...{ results, round }} />}
        </PickedView>
      )}
      {!player && <AnotherLook {...{ results, onHomework }} />}
    </SidePanel>
  );
}

export function RaidPage({ loaded, raid }: { loaded: Loaded; raid: RaidResultsFragment }): VNode {
  const { router } = useShell();
  const { nobodyJoined } = useText(ROOMS_TEXT);
  const { params, replace } = useAddress();
  const results = useMemo(() => resultsOf(loaded, raid), [loaded]);
  const [isSetting, setSetting] = useState(router.param('homework') !== null);
  const player = results.players.find(({ id }) => id === params.pupil);
  const round = results.rounds.find(({ number }) => String(number) === params.question);
  function closeHomework(): void {
    setSetting(false);
    // It drops `homework` from the address, or a reload would open the form again.
    replace({});
  }
  return (
    <>
      <RoomFrame
        room={results.room}
        legend={<Legend results={results} />}
        panel={<Panel {...{ results, player, round }} onHomework={() => setSetting(true)} />}
      >
        {results.players.length === 0 ? (
          <p class="admin-empty">{nobodyJoined}</p>
        ) : (
          <RaidGrid results={results} picked={{ pupil: player?.id, question: round && params.question }} />
        )}
      </RoomFrame>
      {isSetting && <Homework results={results} onClose={closeHomework} />}
    </>
  );
}
