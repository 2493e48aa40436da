import type { VNode } from 'preact';
import type { RaidEndingFragment } from '../../../net/generated/live.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { AskedLine } from '../../../questions/shown.tsx';
import { useText } from '../../../shell/shell.ts';
import { BATTLE_TEXT } from '../../../text/battle.ts';
import { PUPIL_TEXT } from '../../../text/live/pupil.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { SEAT_TEXT } from '../../../text/live/seat.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { AwardCard } from '../raid-hud/awards.tsx';
import { TeamShares } from '../raid-hud/teams.tsx';
import { useCanRegister } from '../room/ways-out.tsx';
import type { PupilProps } from './pupil-props.ts';

type Ended = { ending: RaidEndingFragment };

export function EndingTitle({ ending: { isBossBeaten, playedCount } }: Ended): VNode {
  const text = { ...useText(RAID_TEXT), ...useText(PUPIL_TEXT) };
  return (
    <h2 class="title" tabIndex={-1} ref={useFocus<HTMLHeadingElement>()}>
      {isBossBeaten ? text.victory : playedCount > 0 ? text.wellFought : text.cutShort}
    </h2>
  );
}

function AnotherLook({ ending: { mostMissed } }: Ended): VNode {
  const { rightAnswer } = useText(BATTLE_TEXT);
  return (
    <div class="lesson another-look">
      <h3>{useText(PUPIL_TEXT).anotherLook}</h3>
      <ul>
        {mostMissed.map(({ questionId, language, formattedText, formattedRightAnswers }) => (
          <li key={questionId}>
            <AskedLine text={formattedText} language={language} />
            <p class="right">
              <Icon name="tick" />
              <span class="unseen">{rightAnswer}</span>{' '}
              <b lang={language}>
                <RichText text={formattedRightAnswers.join('; ')} isAnswer />
              </b>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Ending({ raid, me, ending }: PupilProps & Ended): VNode {
  const text = { ...useText(SEAT_TEXT), ...useText(PUPIL_TEXT) };
  const award = ending.awards.find(({ player }) => player.number === me.number);
  const canRegister = useCanRegister();
  return (
    <div class="result pupil-ending" tabIndex={0}>
      <div>
        {award && <AwardCard award={award} />}
        <p class="own-count">{text.ownCount(raid.myRightCount)}</p>
        <TeamShares teams={raid.teams} />
        {canRegister && <p class="keep-progress">{text.keepProgress}</p>}
      </div>
      {ending.mostMissed.length > 0 && <AnotherLook ending={ending} />}
    </div>
  );
}
