import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Game, RecordScoreDocument } from '../net/generated/operations.ts';
import { useShell, useText } from '../shell/shell.ts';
import { GAME_OVER_TEXT } from '../text/game-over.ts';
import { Button } from './button.tsx';
import './record-question.css';

interface RecordQuestionProps {
  game: Game;
  id: string;
  /** A battle with misses, whose review the ranking offers. */
  hasReview?: boolean;
}

/** Yes opens the ranking on the new row; no goes to the Menu, and nothing is ranked. */
export function RecordQuestion({ game, id, hasReview }: RecordQuestionProps): VNode {
  const { client, router, problem } = useShell();
  const text = useText(GAME_OVER_TEXT);
  const root = useRef<HTMLDivElement>(null);
  const isRecording = useSignal(false);

  async function record(): Promise<void> {
    if (isRecording.value) return;
    isRecording.value = true;
    try {
      const score = (await client.send(RecordScoreDocument, { game, id })).recordScore;
      const kind = score.endless ? 'ENDLESS' : null;
      const missedIn = hasReview ? id : null;
      // The player may have left while waiting.
      if (root.current)
        router.replace('/ranking', { game, kind, level: score.level, around: score.id, missedIn });
    } catch (error) {
      problem.value = error;
    } finally {
      isRecording.value = false;
    }
  }

  return (
    <div class="record-question" ref={root}>
      <h2>{text.question}</h2>
      <Button primary aria-disabled={isRecording.value} onClick={() => void record()}>
        {text.yes}
      </Button>
      <Button disabled={isRecording.value} onClick={() => router.replace('/', { game })}>
        {text.no}
      </Button>
    </div>
  );
}
