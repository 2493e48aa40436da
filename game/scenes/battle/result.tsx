import type { VNode } from 'preact';
import type { BattleFragment, ResultFragment } from '../../net/generated/operations.ts';
import { workPath } from '../../shell/addresses.ts';
import { useLanguage, useShell, useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { MARKED_BATTLE_TEXT } from '../../text/marked-battle.ts';
import { Button } from '../../ui/button.tsx';
import { clockText } from '../../ui/clock-text.ts';
import { Icon } from '../../ui/icon.tsx';
import { Picture } from '../../questions/picture.tsx';
import { Solution, VERDICT_ICONS } from '../../questions/solution.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { endingOf, remarksOn } from './news.ts';
import type { Step } from './step.ts';

interface LessonProps {
  result: ResultFragment;
  showsPoints: boolean;
  remarks: string[];
}

function Lesson({ result, showsPoints, remarks }: LessonProps): VNode {
  const text = useText(BATTLE_TEXT);
  const { keyHeld } = useText(MARKED_BATTLE_TEXT);
  const { verdict, bankedMs, isKeyHeld } = result;
  const points = showsPoints ? result.points : 0;
  const notes = isKeyHeld && verdict !== 'RIGHT' ? [keyHeld, ...remarks] : remarks;
  return (
    <div class="lesson">
      <h2 class={verdict === 'RIGHT' ? 'right' : ''}>
        <Icon name={VERDICT_ICONS[verdict]} /> {text.verdicts[verdict]}
        {points > 0 && (
          <small>
            <Icon name="star" /> +{points}
          </small>
        )}
        {bankedMs >= 1000 && (
          <small>
            <Icon name="hourglass" /> +{clockText(Math.ceil(bankedMs / 1000))}
          </small>
        )}
      </h2>
      <Solution result={result} language={result.spell.language} />
      {points > 0 && result.interrupted && <p class="asked">{text.halfPoints}</p>}
      {notes.length > 0 && <p class="asked">{notes.join(' ')}</p>}
    </div>
  );
}

/** Marked work ends on its own page, and practice that was changed leads back to what is left of it. */
function Ending({ battle }: { battle: BattleFragment }): VNode {
  const { router, lessons } = useShell();
  const { seeScore } = useText(BATTLE_TEXT);
  const { seeMark, toWork } = useText(MARKED_BATTLE_TEXT);
  const { id, kind, outcome, withdrawn, assignmentId } = battle;
  const leadsToWork = kind === 'MARKED' || (withdrawn && lessons.task(assignmentId) !== undefined);
  return (
    <div class="ending">
      <p>{endingOf(battle, useLanguage())}</p>
      {leadsToWork && assignmentId && (
        <Button primary icon="book" onClick={() => router.replace(workPath(assignmentId))}>
          {outcome === 'WON' ? seeMark : toWork}
        </Button>
      )}
      {kind !== 'MARKED' && (
        <Button
          primary={!leadsToWork}
          icon="star"
          onClick={() => router.replace('/game-over', { game: 'BATTLE', id })}
        >
          {seeScore}
        </Button>
      )}
    </div>
  );
}

/** Stays until the player opens another spell or goes on to their score. */
export function Result({ battle, aftermath }: { battle: BattleFragment; aftermath: Step['events'] }): VNode {
  const text = useText(BATTLE_TEXT);
  const remarks = remarksOn(aftermath, useLanguage());
  const { outcome, health, kind } = battle;
  const gaveUp = outcome === 'LOST' && health > 0;
  const lastResult = gaveUp ? null : battle.lastResult;
  return (
    <div class="result" ref={useFocus<HTMLDivElement>()} tabIndex={0}>
      {lastResult && <Lesson result={lastResult} showsPoints={kind !== 'MARKED'} remarks={remarks} />}
      {lastResult && <Picture imageUrl={lastResult.imageUrl} imageAlt={lastResult.imageAlt} />}
      {outcome === 'PLAYING' ? (
        <p class="onward">
          <Icon name="book" /> {text.chooseSpell}
        </p>
      ) : (
        <Ending battle={battle} />
      )}
    </div>
  );
}
