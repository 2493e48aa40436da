import type { VNode } from 'preact';
import { BATTLE_KINDS } from '../../../rules/battle/kinds.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_KIND_TEXT } from '../../text/battle-kinds.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import './battle-kinds.css';
import type { MenuPresenter } from './menu-presenter.ts';

export function BattleKinds({ presenter }: { presenter: MenuPresenter }): VNode {
  const text = useText(BATTLE_KIND_TEXT);
  return (
    <div class="battle-kinds" role="radiogroup" aria-label={text.kind}>
      {BATTLE_KINDS.map((kind) => {
        const isChosen = kind === presenter.battleKind.value;
        return (
          <label key={kind} class={`picture-choice raised ${isChosen ? 'chosen' : ''}`}>
            <input
              type="radio"
              name="kind"
              checked={isChosen}
              onChange={() => presenter.chooseBattleKind(kind)}
            />
            <b>
              {isChosen && <Icon name="tick" />} {text.names[kind]}
            </b>
            <small>{kind === 'ENDLESS' && presenter.isEndlessLocked ? text.locked : text.gists[kind]}</small>
          </label>
        );
      })}
    </div>
  );
}

/** Opens the Menu with the practice battle chosen, where its level and subjects can be picked. */
export function PracticeButton(): VNode {
  const { router } = useShell();
  return (
    <Button icon="book" onClick={() => router.go('/', { game: 'BATTLE', kind: 'PRACTICE' })}>
      {useText(BATTLE_KIND_TEXT).practise}
    </Button>
  );
}
