import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type ResultFragment, StartRematchDocument } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { LEARNING_TEXT } from '../../text/learning.ts';
import { Button } from '../../ui/button.tsx';
import type { Scenery } from '../../ui/ground.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { Picture } from '../../questions/picture.tsx';
import { Solution, VERDICT_ICONS } from '../../questions/solution.tsx';
import type { Review } from './results.ts';
import './review-page.css';

function Miss({ miss }: { miss: ResultFragment }): VNode {
  const { verdict, spell, imageUrl, imageAlt } = miss;
  return (
    <li>
      <div class="lesson">
        <h2>
          <span lang={spell.language}>{spell.subject}</span>
          <small>
            <Icon name={VERDICT_ICONS[verdict]} /> {useText(BATTLE_TEXT).verdicts[verdict]}
          </small>
        </h2>
        <Solution result={miss} language={spell.language} />
      </div>
      <Picture imageUrl={imageUrl} imageAlt={imageAlt} />
    </li>
  );
}

export function ReviewPage(props: { battleId: string; review: Review; scenery: Scenery }): VNode {
  const { battleId, review, scenery } = props;
  const { client, router, problem } = useShell();
  const text = useText(LEARNING_TEXT);
  const isStarting = useSignal(false);

  async function rematch(): Promise<void> {
    if (isStarting.value) return;
    isStarting.value = true;
    try {
      const { id } = (await client.send(StartRematchDocument, { battleId })).startRematch;
      // The player may have left while waiting.
      if (router.param('review')) router.go('/battle', { id });
    } catch (error) {
      problem.value = error;
    } finally {
      isStarting.value = false;
    }
  }

  return (
    <Page title={text.review} class="battle-review" scenery={scenery}>
      <div class="scroll hanging">
        <div class="sheet" role="group" aria-label={text.review} tabIndex={0}>
          {review.canRematch && <p class="note">{text.rematchGist}</p>}
          <ol>
            {review.misses.map((miss, index) => (
              <Miss key={index} miss={miss} />
            ))}
          </ol>
          {review.withheld > 0 && (
            <p class="note">
              <Icon name="padlock" /> {text.withheld(review.withheld)}
            </p>
          )}
        </div>
      </div>
      <div class="ways-on">
        <Button icon="star" onClick={() => router.replace('/game-over', { game: 'BATTLE', id: battleId })}>
          {text.toScore}
        </Button>
        {review.canRematch && (
          <Button primary icon="sword" aria-disabled={isStarting.value} onClick={() => void rematch()}>
            {review.isRematchUnderWay ? text.resumeRematch : text.rematch}
          </Button>
        )}
      </div>
    </Page>
  );
}
