import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { BoardFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { Button } from '../../ui/button.tsx';
import { copyFrom } from '../../ui/copy-from.ts';
import { MARKS, resultGrid } from './result-grid.ts';

export function DailyResult({ game }: { game: BoardFragment }): VNode {
  const text = useText(MASTERMIND_TEXT);
  const field = useRef<HTMLTextAreaElement>(null);
  const [notice, setNotice] = useState<'copied' | 'copyByHand' | null>(null);
  const grid = resultGrid(game, text.gridTitle);

  async function copy(): Promise<void> {
    if (field.current) setNotice((await copyFrom(field.current)) ? 'copied' : 'copyByHand');
  }

  return (
    <div class="daily">
      <textarea
        ref={field}
        class="raised"
        readOnly
        rows={grid.split('\n').length}
        aria-label={text.yourResult}
        value={grid}
      />
      <div>
        <ul aria-label={text.legend}>
          {(['GREEN', 'AMBER', 'NONE'] as const).map((hint) => (
            <li key={hint}>
              {MARKS[hint]} {text.hints[hint]}
            </li>
          ))}
        </ul>
        <Button primary icon="copy" onClick={() => void copy()}>
          {text.copy}
        </Button>
        <b role="status">{notice && text[notice]}</b>
      </div>
      <p>{text.dailyNote}</p>
    </div>
  );
}
