import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { RaidQuestionFragment } from '../../../net/generated/live.ts';
import { Answering, castable } from '../../../questions/answering.tsx';
import { useKeptAttempt } from '../../../questions/kept-attempt.ts';
import { ShownAnswers } from '../../../questions/shown.tsx';
import { useText } from '../../../shell/shell.ts';
import { BATTLE_TEXT } from '../../../text/battle.ts';
import { ERROR_TEXT } from '../../../text/errors.ts';
import { PUPIL_TEXT } from '../../../text/live/pupil.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import type { PupilProps } from './pupil-props.ts';

/** Where a pupil stands in an open round. */
export type Turn = 'ANSWERING' | 'PAUSED' | 'SENDING' | 'READY' | 'TIME_UP';

export function turnOf({ room, raid, caster }: PupilProps, isTimeUp: boolean): Turn {
  if (room.isPaused) return 'PAUSED';
  if (raid.myFormattedAnswer) return 'READY';
  if (caster.isSending(raid.round)) return 'SENDING';
  return isTimeUp || caster.lateRound.value === raid.round ? 'TIME_UP' : 'ANSWERING';
}

interface WaitingProps {
  sign: VNode;
  title: string;
  note: string;
  children?: ComponentChildren;
}

/** Stands in for the question, which leaves the page altogether. */
function Waiting({ sign, title, note, children }: WaitingProps): VNode {
  return (
    <div class="result pupil-waiting" tabIndex={0} ref={useFocus<HTMLDivElement>()}>
      <h2>
        {sign} {title}
      </h2>
      {children}
      <p>{note}</p>
    </div>
  );
}

function WhatWasCast({ lines, question }: { lines: string[]; question: RaidQuestionFragment }): VNode {
  const { options, translation, language, showsCaptions, unit } = question;
  return (
    <ul class="own-cast" aria-label={useText(BATTLE_TEXT).yourAnswer}>
      {lines.map((formattedText, place) => {
        const imageUrl = options.find((option) => option.formattedText === formattedText)?.imageUrl ?? null;
        return (
          <li key={place} class="raised">
            <ShownAnswers
              answers={[{ formattedText, imageUrl }]}
              language={translation?.to ?? language}
              showsCaptions={showsCaptions}
            />
            {unit && !formattedText.endsWith(unit) && ` ${unit}`}
          </li>
        );
      })}
    </ul>
  );
}

type RoundProps = PupilProps & { turn: Turn; question: RaidQuestionFragment };

export function Round({ raid, caster, turn, question }: RoundProps): VNode {
  const text = { ...useText(RAID_TEXT), ...useText(PUPIL_TEXT) };
  const { ROUND_CLOSED } = useText(ERROR_TEXT);
  const { round, myFormattedAnswer, myPower } = raid;
  const [attempt, onAttempt] = useKeptAttempt(`${caster.seat} ${round}`);

  // Whatever is ticked, placed or typed when the time runs out is cast, once.
  useLayoutEffect(() => {
    const answer = turn === 'TIME_UP' && !caster.hasTried(round) && castable(question, attempt);
    if (answer) caster.cast(round, answer);
  }, [turn]);

  switch (turn) {
    case 'ANSWERING':
      return (
        <Answering
          {...{ attempt, onAttempt }}
          asked={question}
          language={question.language}
          icon="fireball"
          onCast={(answer) => caster.cast(round, answer)}
        />
      );
    case 'PAUSED':
      return <Waiting key={turn} sign={<Icon name="pause" />} title={text.paused} note={text.pausedNote} />;
    case 'SENDING':
      return (
        <Waiting key={turn} sign={<Icon name="fireball" />} title={text.sending} note={text.sendingNote} />
      );
    case 'TIME_UP': {
      const note = caster.lateRound.value === round ? ROUND_CLOSED : text.timeUpNote;
      return <Waiting key={turn} sign={<Icon name="hourglass" />} title={text.timeUp} note={note} />;
    }
    case 'READY':
      return (
        <Waiting key={turn} sign={<span class="raid-orb" />} title={text.spellReady} note={text.readyNote}>
          <WhatWasCast lines={myFormattedAnswer ?? []} question={question} />
          {myPower && <p class="onward">+ {text.powers[myPower]}</p>}
        </Waiting>
      );
  }
}
