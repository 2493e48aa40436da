import type { VNode } from 'preact';
import type { BattleFragment, ResultFragment } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { Button } from '../../ui/button.tsx';
import { clockText } from '../../ui/clock-text.ts';
import { Icon } from '../../ui/icon.tsx';
import { Picture } from '../../questions/picture.tsx';
import { Solution, VERDICT_ICONS } from '../../questions/solution.tsx';
import { useFocus } from '../../ui/use-focus.ts';

function Lesson({ result }: { result: ResultFragment }): VNode {
  const text = useText(BATTLE_TEXT);
  const { verdict, points, bankedMs } = result;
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
    </div>
  );
}

/** Stays until the player opens another spell or goes on to their score. */
export function Result({ battle }: { battle: BattleFragment }): VNode {
  const { router } = useShell();
  const text = useText(BATTLE_TEXT);
  const { outcome, health, id } = battle;
  const gaveUp = outcome === 'LOST' && health > 0;
  const lastResult = gaveUp ? null : battle.lastResult;
  return (
    <div class="result" ref={useFocus<HTMLDivElement>()} tabIndex={0}>
      {lastResult && <Lesson result={lastResult} />}
      {lastResult && <Picture imageUrl={lastResult.imageUrl} imageAlt={lastResult.imageAlt} />}
      {outcome === 'PLAYING' ? (
        <p class="onward">
          <Icon name="book" /> {text.chooseSpell}
        </p>
      ) : (
        <div class="ending">
          <p>{outcome === 'WON' ? text.won : battle.withdrawn ? text.withdrawn : text.lost}</p>
          <Button primary icon="star" onClick={() => router.replace('/game-over', { game: 'BATTLE', id })}>
            {text.seeScore}
          </Button>
        </div>
      )}
    </div>
  );
}
