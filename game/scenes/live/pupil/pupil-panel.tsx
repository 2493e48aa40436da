import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { lengthOf } from '../../../questions/kinds.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { BATTLE_TEXT } from '../../../text/battle.ts';
import { PUPIL_TEXT } from '../../../text/live/pupil.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { useArea } from '../../../ui/use-area.ts';
import { BossBar, RoundPlaque, ShieldBar } from '../raid-hud/gauges.tsx';
import { Stars } from '../raid-hud/stars.tsx';
import { TICK_MS } from '../room-session.ts';
import { OwnClock } from '../room/clock.tsx';
import { Own } from '../room/own.tsx';
import { SeatMenu } from '../room/seat-menu.tsx';
import { Waiting } from '../room/waiting.tsx';
import { WaysOut } from '../room/ways-out.tsx';
import { Ending, EndingTitle } from './ending.tsx';
import { Power } from './power.tsx';
import type { PupilProps } from './pupil-props.ts';
import { Reveal } from './reveal.tsx';
import { Round, type Turn, turnOf } from './round.tsx';
import type { SoloDirector } from './solo-director.ts';
// Each may override those before it.
import './pupil.css';
import './power.css';
import './faces.css';
import './sideways.css';
import './upright.css';
import './cramped.css';

const LENGTH_CLASSES = { SHORT: '', BARELY_LONG: 'long barely', LONG: 'long' };

const RULES = [
  ['together', 'people'],
  ['noHurry', 'hourglass'],
  ['power', 'lightning'],
] as const;

type Directed = { director: SoloDirector };

function Top({ room, raid, session, director, turn }: PupilProps & Directed & { turn: Turn | null }): VNode {
  const standing = director.lagging.value ?? raid;
  return (
    <div class="pupil-top">
      {raid.ending ? (
        <>
          <EndingTitle ending={raid.ending} />
          <Stars ending={raid.ending} />
        </>
      ) : (
        <BossBar boss={raid.boss} standing={standing} />
      )}
      {!raid.ending && room.phase !== 'LOBBY' && (
        <>
          <RoundPlaque raid={raid} />
          {turn && <OwnClock session={session} warns={turn === 'ANSWERING'} />}
          <ShieldBar standing={standing} isCompact />
        </>
      )}
      <SeatMenu room={room} />
    </div>
  );
}

function Arena({ director, me }: Directed & Pick<PupilProps, 'me'>): VNode {
  const x = director.mageX.value;
  return (
    <div
      class="arena"
      ref={useArea<HTMLDivElement>((area) => director.layout(area), { followsScroll: true })}
    >
      {x !== null && (
        <p class="own-tag" data-team={me.team} style={{ '--x': `${x}px` }} dir="auto">
          {me.name}
        </p>
      )}
    </div>
  );
}

function PupilRaid(props: PupilProps & Directed): VNode {
  const { room, raid, session } = props;
  const { question, reveal, ending } = raid;
  const { announce, client } = useShell();
  const text = { ...useText(BATTLE_TEXT), ...useText(RAID_TEXT) };
  const { rules } = useText(PUPIL_TEXT);
  // A tick early, so that what has been chosen is still sent in time. Cut off, nobody knows: the server's clock may have stopped.
  const isTimeUp = useComputed(
    () => (session.remainingMs.value ?? Infinity) <= TICK_MS && !client.reconnecting.value,
  ).value;
  const turn = room.phase === 'ASKING' ? turnOf(props, isTimeUp) : null;
  const isAnswering = turn === 'ANSWERING' && question !== null;

  useLayoutEffect(() => {
    if (turn) announce(`${text.round(raid.round, raid.roundCount)}. ${raid.isComeback ? text.comeback : ''}`);
  }, [turn !== null && raid.round]);

  function face(): VNode {
    if (ending) return <Ending {...props} ending={ending} />;
    if (reveal && question) return <Reveal key={raid.round} {...props} {...{ reveal, question }} />;
    if (turn && question) return <Round key={raid.round} {...props} {...{ turn, question }} />;
    return <Waiting {...props} rules={RULES.map(([rule, icon]) => [icon, rules[rule]])} />;
  }

  return (
    // A battle's layout, in which every kind of question is known to fit.
    <main
      class={`battle raid-pupil ${isAnswering ? `reading ${LENGTH_CLASSES[lengthOf(question)]}` : ''}`}
      data-phase={room.phase}
    >
      <h1 class="unseen">{text.raid}</h1>
      <Top {...props} turn={turn} />
      <Arena {...props} />
      <section class="scroll" aria-label={question ? text.question : undefined}>
        {face()}
      </section>
      <Own {...props} />
      {question && <Power {...props} isAnswering={isAnswering} />}
      {ending && <WaysOut {...props} />}
    </main>
  );
}

export function PupilPanel(props: Pick<PupilProps, 'session' | 'caster'> & Directed): VNode | null {
  const room = props.session.room.value;
  const { raid, me } = room;
  return raid && me && <PupilRaid {...props} {...{ room, raid, me }} />;
}
