import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import {
  DeclineScoreDocument,
  type Game,
  RecordScoreDocument,
  type ScoreStatus,
} from '../net/generated/operations.ts';
import type { Query } from '../shell/router.ts';
import { useShell, useText } from '../shell/shell.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { GAME_OVER_TEXT } from '../text/game-over.ts';
import { Button } from './button.tsx';
import './record-question.css';

interface RecordQuestionProps {
  game: Game;
  id: string;
  status: ScoreStatus;
  /** A battle with misses, whose review the ranking offers. */
  hasReview?: boolean;
}

/** Yes opens the ranking on the new row; no goes to the Menu, and nothing is ranked. It is not asked of a recorded score. */
export function RecordQuestion({ game, id, status, hasReview }: RecordQuestionProps): VNode {
  const { client, router, problem } = useShell();
  const text = useText(GAME_OVER_TEXT);
  const { menu } = useText(COMMON_TEXT);
  const root = useRef<HTMLDivElement>(null);
  const isAnswering = useSignal(false);

  async function answer(send: () => Promise<[path: string, query: Query]>): Promise<void> {
    if (isAnswering.value) return;
    isAnswering.value = true;
    problem.value = null;
    try {
      const address = await send();
      // The player may have left while waiting.
      if (root.current) router.replace(...address);
    } catch (error) {
      problem.value = error;
    } finally {
      isAnswering.value = false;
    }
  }

  /** For a score that is recorded already, this only finds its row. */
  const record = (): void =>
    void answer(async () => {
      const score = (await client.send(RecordScoreDocument, { game, id })).recordScore;
      const kind = score.endless ? 'ENDLESS' : null;
      return [
        '/ranking',
        { game, kind, level: score.level, around: score.id, missedIn: hasReview ? id : null },
      ];
    });

  const isAsking = status === 'UNRECORDED';
  const leave = (): void =>
    void answer(async () => {
      if (isAsking) await client.send(DeclineScoreDocument, { id });
      return ['/', { game }];
    });

  return (
    <div class="record-question" ref={root}>
      <h2>{isAsking ? text.question : text.statuses[status]}</h2>
      {status !== 'REMOVED' && (
        <Button primary aria-disabled={isAnswering.value} onClick={record}>
          {isAsking ? text.yes : text.seeRanking}
        </Button>
      )}
      <Button aria-disabled={isAnswering.value} onClick={leave}>
        {isAsking ? text.no : menu}
      </Button>
    </div>
  );
}
