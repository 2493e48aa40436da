import type { VNode } from 'preact';
import type { RaidQuestionFragment, RaidRevealFragment } from '../../../net/generated/live.ts';
import { Picture } from '../../../questions/picture.tsx';
import { Solution } from '../../../questions/solution.tsx';
import { useNotation, useText } from '../../../shell/shell.ts';
import { ERROR_TEXT } from '../../../text/errors.ts';
import { PUPIL_TEXT } from '../../../text/live/pupil.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { TeamShares } from '../raid-hud/teams.tsx';
import type { PupilProps } from './pupil-props.ts';

function useVerdict({ raid: { myResult, myPower, round }, caster }: PupilProps): string {
  const text = useText(PUPIL_TEXT);
  const { ROUND_CLOSED } = useText(ERROR_TEXT);
  const verdict = myResult?.verdict;
  if (verdict === 'RIGHT') return `${text.verdicts.RIGHT} ${myPower ? text.powerWorked[myPower] : ''}`;
  if (verdict === 'WRONG') return `${text.verdicts.WRONG} ${myPower ? text.powerSpent : ''}`;
  if (caster.lateRound.value === round || caster.isSending(round)) return ROUND_CLOSED;
  return verdict ? text.verdicts.SILENT : text.verdicts.NEW;
}

function Volley({ reveal: { damage, plunder, blow, mended } }: { reveal: RaidRevealFragment }): VNode {
  const text = { ...useText(RAID_TEXT), ...useText(PUPIL_TEXT) };
  const { number } = useNotation();
  const change = mended - blow;
  const figures: [boolean, IconName, string, string][] = [
    [damage > 0 || plunder === 0, 'sword', text.classDealt, number(damage)],
    [plunder > 0, 'trophy', text.classTook, number(plunder)],
    [change !== 0, 'shield', text.shield, `${change < 0 ? '−' : '+'}${Math.abs(change)}`],
  ];
  return (
    <ul class="own-volley">
      {figures.map(
        ([isShown, icon, label, figure]) =>
          isShown && (
            <li key={icon}>
              <Icon name={icon} /> {label} <b>{figure}</b>
            </li>
          ),
      )}
    </ul>
  );
}

/** A right answer and a wrong one have the same heading, colours and shape. Only small words tell them apart. */
export function Reveal(
  props: PupilProps & { reveal: RaidRevealFragment; question: RaidQuestionFragment },
): VNode {
  const { raid, reveal, question } = props;
  const text = { ...useText(RAID_TEXT), ...useText(PUPIL_TEXT) };
  const result = raid.myResult ?? reveal.solution;
  return (
    <div class="result pupil-reveal" tabIndex={0} ref={useFocus<HTMLDivElement>()}>
      <div class="lesson">
        <h2>
          {text.theAnswer} <small class="own-verdict">{useVerdict(props)}</small>
        </h2>
        <Solution result={result} language={question.language} repeatsGiven />
        {reveal.comesBack && (
          <p class="asked">
            <Icon name="undo" /> {text.comesBack}
          </p>
        )}
      </div>
      <Picture imageUrl={result.imageUrl} imageAlt={result.imageAlt} />
      <div class="class-news">
        <Volley reveal={reveal} />
        <TeamShares teams={raid.teams} />
      </div>
    </div>
  );
}
