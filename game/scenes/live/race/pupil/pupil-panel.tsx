import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { percentOf, tally } from '../../../../../rules/typing/run.ts';
import type { RoomFragment, RoomPlayerFragment } from '../../../../net/generated/live.ts';
import { useNotation, useShell, useText } from '../../../../shell/shell.ts';
import { RACE_TEXT } from '../../../../text/live/race.ts';
import { TYPING_TEXT } from '../../../../text/typing.ts';
import { Button } from '../../../../ui/button.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import { KeyboardCues, useFieldFocus } from '../../../../ui/typing-desk.tsx';
import { Phrase, RareKeys } from '../../../../ui/typing/phrase.tsx';
import { Stat } from '../../../../ui/typing/stat.tsx';
import { useFocus } from '../../../../ui/use-focus.ts';
import type { RoomSession } from '../../room-session.ts';
import { OwnClock } from '../../room/clock.tsx';
import { SeatMenu } from '../../room/seat-menu.tsx';
import { Waiting } from '../../room/waiting.tsx';
import { WaysOut } from '../../room/ways-out.tsx';
import { typingMsOf } from '../heat-clock.ts';
import { Course, PodiumList, useSpokenPodium } from '../overlays.tsx';
import { raceOf, ruleOf } from '../race-of.ts';
import type { RaceStory } from '../race-story.ts';
import { bestOf, OwnResult, useOwnResult } from './own-result.tsx';
import './pupil.css';
import type { Run } from './run.ts';
import type { Runner } from './runner.ts';

/** The first key alone would give an absurd speed. */
const SHORTEST_SAMPLE_MS = 1_000;

interface PanelProps {
  session: RoomSession;
  story: RaceStory;
  runner: Runner;
}

type Seated = { room: RoomFragment; me: RoomPlayerFragment };

const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

function Figures({ session, runner, run }: Omit<PanelProps, 'story'> & { run: Run }): VNode {
  const text = { ...useText(TYPING_TEXT), ...useText(RACE_TEXT) };
  const { percent } = useNotation();
  const room = session.room.value;
  const { heat, heatCount } = raceOf(room);
  // Drawn again as the room's clock ticks, so that the speed falls while no key is pressed.
  void session.remainingMs.value;
  const { wordsPerMinute, accuracy } = tally(
    run.marks.value,
    Math.max(run.elapsedMs, SHORTEST_SAMPLE_MS),
    'EASY',
  );
  const isDone = runner.isDone.value;
  return (
    <>
      <Stat icon="flag" label={text.heat} value={`${heat} / ${heatCount}`} />
      {!isDone && (
        <Stat icon="lightning" label={text.speed} value={`${Math.round(wordsPerMinute)} ${text.perMinute}`} />
      )}
      <OwnClock session={session} warns={!isDone} mostMs={typingMsOf(room)} />
      {!isDone && <Stat icon="target" label={text.accuracy} value={percent(percentOf(accuracy))} />}
    </>
  );
}

/** A phone shows its keyboard only for a tap. One in the lobby keeps it up for the whole race. */
function Lobby({ room, me }: Seated): VNode {
  const { typingField } = useShell();
  const text = { ...useText(TYPING_TEXT), ...useText(RACE_TEXT) };
  function raiseKeyboard(): void {
    typingField.open(text.field);
    typingField.focus();
  }
  return (
    <>
      {isTouchScreen() && (
        <div class="desk-cues" role="status">
          {typingField.hasFocus.value ? (
            <p class="plaque">
              <Icon name="tick" /> {text.keyboardIsUp}
            </p>
          ) : (
            <Button icon="play" onClick={raiseKeyboard}>
              {text.raiseKeyboard}
            </Button>
          )}
        </div>
      )}
      <div class="race-sheet" tabIndex={0}>
        <Waiting
          {...{ room, me }}
          rules={[
            ['flag', text.rules[ruleOf(raceOf(room))]],
            ['target', text.onlyRightLetters],
            ['podium', text.onlyThreePlaces],
          ]}
        />
      </div>
    </>
  );
}

function Heat({ room, run, isDone }: { room: RoomFragment; run: Run; isDone: boolean }): VNode {
  const text = { ...useText(TYPING_TEXT), ...useText(RACE_TEXT) };
  const race = raceOf(room);
  const result = race.myRuns.find(({ heat }) => heat === race.heat);
  if (isDone)
    return (
      <div class="race-sheet" tabIndex={0}>
        <div>
          <h2>{run.isWhole || result?.isWhole ? text.finished : text.timeUp}</h2>
          {result ? <OwnResult run={result} /> : <p>{text.sending}</p>}
          {result && ruleOf(race) === 'FAIR' && <p>{text.fliesOn}</p>}
        </div>
      </div>
    );
  if (room.isPaused)
    return (
      <div class="race-sheet" tabIndex={0}>
        <div>
          <h2>{text.paused}</h2>
          <p>{text.pausedNote}</p>
        </div>
      </div>
    );
  return (
    <>
      <h2>
        {race.myUsualSpeed === null
          ? text.prompt
          : text.beatUsual(`${Math.round(race.myUsualSpeed)} ${text.perMinute}`)}
      </h2>
      <Phrase key={race.heat} typist={run} />
      <RareKeys typist={run} />
    </>
  );
}

function Podium({ room, me }: Seated): VNode {
  const text = useText(RACE_TEXT);
  const { podium, myRuns, heat, heatCount } = raceOf(room);
  const isFinal = room.phase === 'ENDED';
  const run = isFinal ? bestOf(myRuns) : myRuns.find((each) => each.heat === heat);
  const place = podium.find(({ player }) => player.number === me.number)?.place;
  const hasTyped = Boolean(run?.typedCount);
  const heading = useFocus<HTMLHeadingElement>();
  const otherwise = isFinal ? text.over : text.heatOver;
  return (
    <div class="race-sheet" tabIndex={0}>
      <div>
        {/* Between heats the focus stays in the field, and with it a phone's keyboard. */}
        <h2 tabIndex={-1} ref={isFinal ? heading : undefined}>
          {place ? text.youCame[place - 1] : hasTyped ? text.wellFlown : otherwise}
        </h2>
        {isFinal && hasTyped && myRuns.length > 1 && <p>{text.bestHeat}</p>}
        <OwnResult run={run} />
        {!isFinal && <p>{heat < heatCount ? text.nextSoon : text.lastOne}</p>}
      </div>
      <PodiumList podium={podium} />
    </div>
  );
}

/** The field is there from the first countdown to the end. */
function useField({ phase, step, isPaused }: RoomFragment): void {
  const { typingField } = useShell();
  const { field } = useText(TYPING_TEXT);
  useEffect(() => {
    if (phase === 'ENDED') typingField.close();
    if (phase !== 'ASKING') return;
    // Without a tap a phone would give it the focus and no keyboard, and nothing would ask for the tap.
    typingField.open(field, { takesFocus: false });
    if (!isTouchScreen()) typingField.focus();
  }, [step, isPaused, field]);
}

/** Tells a screen reader what a glance would. The phrase is read in the countdown. */
function useNews(room: RoomFragment): void {
  const { announce } = useShell();
  const text = useText(RACE_TEXT);
  const { heat, heatCount, phrase, podium, myRuns } = raceOf(room);
  const { figures, remark } = useOwnResult(myRuns.find((run) => run.heat === heat));
  const [own, spokenPodium] = [
    [...figures.map((figure) => figure.join(' ')), remark].join('. '),
    useSpokenPodium(podium),
  ];
  useEffect(() => {
    if (room.phase !== 'ASKING' || !phrase) return announce(spokenPodium);
    announce(text.heatOf(heat, heatCount));
    announce(phrase.text, phrase.language);
  }, [room.step]);
  useEffect(() => announce(room.isPaused ? text.paused : ''), [room.isPaused]);
  useEffect(() => announce(own), [own]);
}

export function PupilPanel({ session, story, runner }: PanelProps): VNode | null {
  const text = useText(RACE_TEXT);
  const room = session.room.value;
  const { me, phase } = room;
  const run = phase === 'ASKING' ? runner.run.value : null;
  const isDone = runner.isDone.value;
  const fieldFocus = useFieldFocus(phase === 'ASKING' || phase === 'REVEALED');
  useField(room);
  useNews(room);
  if (!me) return null;
  return (
    // Typing's desk, on which a phrase is known to fit over any keyboard.
    <main class="typing-desk race-pupil" data-phase={phase} {...fieldFocus}>
      {/* Before the header, so that its keys are one Tab from the field. */}
      <section class="scroll">
        {run && !isDone && <KeyboardCues />}
        {phase === 'LOBBY' && <Lobby {...{ room, me }} />}
        {run && <Heat {...{ room, run, isDone }} />}
        {(phase === 'REVEALED' || phase === 'ENDED') && <Podium key={phase} {...{ room, me }} />}
      </section>
      <header>
        <h1 class={run ? 'unseen' : 'title'}>{text.race}</h1>
        {run && <Figures {...{ session, runner, run }} />}
        <SeatMenu room={room} />
      </header>
      <Course {...{ story, room }} />
      {phase === 'ENDED' && <WaysOut room={room} />}
    </main>
  );
}
