import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import { type BattleFragment, FindBattleDocument, type Level } from '../../../net/generated/operations.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { SUBJECTS_TEXT } from '../../../text/admin/subjects.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { useAction } from '../kit/use-action.ts';

export interface PlayOrder {
  subjectIds: string[];
  /** Asks only the questions that came in it. */
  importId?: string | null;
  level?: Level;
}

interface PlayButtonProps {
  /** A function may save the questions first, and gives null to call it off. */
  order: PlayOrder | (() => Promise<PlayOrder | null>);
  primary?: boolean;
  disabled?: boolean;
  'aria-label'?: string;
  children?: ComponentChildren;
}

/** A player has one run of the Tower at a time, so it asks before it ends one that has points. */
export function PlayButton({ order, children, ...button }: PlayButtonProps): VNode {
  const { router, battleOrder } = useShell();
  const text = useText(SUBJECTS_TEXT);
  const action = useAction();
  const error = action.otherError();
  const [clash, setClash] = useState<{ wanted: PlayOrder; battle: BattleFragment } | null>(null);

  function play(wanted: PlayOrder, replaces: string | undefined): Promise<void> {
    battleOrder.value = { kind: 'MAIN', level: 'MEDIUM', ...wanted, replaces };
    router.go('/battle');
    return Promise.resolve();
  }
  async function begin(client: Client): Promise<void> {
    const wanted = typeof order === 'function' ? await order() : order;
    if (!wanted) return;
    const { battle } = await client.send(FindBattleDocument, {});
    if (battle && battle.score > 0) setClash({ wanted, battle });
    else await play(wanted, battle?.id);
  }

  return (
    <>
      <Button {...button} icon="play" aria-disabled={action.isBusy} onClick={() => action.run(begin)}>
        {children ?? text.play}
      </Button>
      {error && <ErrorLine>{error}</ErrorLine>}
      {clash && (
        <Confirm
          title={text.endBattle}
          submitLabel={text.endAndPlay}
          onSubmit={() => play(clash.wanted, clash.battle.id)}
          onClose={() => setClash(null)}
        >
          <p>{text.battleWouldEnd(clash.battle.score)}</p>
        </Confirm>
      )}
    </>
  );
}
