import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { viewOf } from '../../../questions/kinds.ts';
import type { BattleFragment } from '../../../net/generated/operations.ts';
import { useText } from '../../../shell/shell.ts';
import { MAP_TEXT } from '../../../text/map.ts';
import { MARKED_BATTLE_TEXT } from '../../../text/marked-battle.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { useKeys } from '../../../ui/use-keys.ts';
import { useModal } from '../../../ui/use-modal.ts';
import type { BattlePresenter } from '../battle-presenter.ts';
import './map.css';
import { Tower } from './tower.tsx';

const isOpen = signal(false);
const open = (): void => void (isOpen.value = true);
const close = (): void => void (isOpen.value = false);

const isMapKey = ({ key }: KeyboardEvent): boolean => key.toUpperCase() === 'M';

interface MapProps {
  presenter: BattlePresenter;
  battle: BattleFragment;
}

/** Pauses a question that is open or that opens under the map, and resumes only what it paused. */
function useStoppedClock({ presenter, battle }: MapProps): void {
  const hasPaused = useRef(false);
  const cover = presenter.cover.value;
  const isRunning = battle.scroll !== null && !battle.untimed && (cover === null || cover === 'OFFLINE');
  useLayoutEffect(() => {
    if (!isRunning || hasPaused.current) return;
    hasPaused.current = true;
    presenter.pause();
  }, [isRunning]);
  // Leaving the battle with the map open must leave it paused.
  useLayoutEffect(() => () => void (hasPaused.current && !isOpen.peek() && presenter.resume()), []);
}

function OpenMap(props: MapProps): VNode {
  const { battle } = props;
  const text = useText(MAP_TEXT);
  const marked = useText(MARKED_BATTLE_TEXT);
  const dialog = useModal();
  const titleId = useId();
  useStoppedClock(props);
  useLayoutEffect(() => dialog.current?.querySelector('.climber')?.scrollIntoView({ block: 'center' }), []);
  return (
    <dialog
      ref={dialog}
      class="tower-map"
      aria-labelledby={titleId}
      onClose={close}
      onKeyDown={(event) => isMapKey(event) && !event.repeat && close()}
    >
      <header class="outlined">
        <h2 id={titleId}>{text.title}</h2>
        <p>
          {battle.kind === 'ENDLESS' && `${text.lap(battle.lap)} · `}
          {battle.questionsLeft === null
            ? text.beaten(battle.monstersBeaten)
            : marked.questionsLeft(battle.questionsLeft)}
        </p>
        {battle.kind === 'ENDLESS' && <p>{text.goesOn}</p>}
        {battle.scroll && !battle.untimed && <p>{text.clockStopped}</p>}
        {battle.scroll?.interrupted && !battle.untimed && (
          <p>{battle.kind === 'MARKED' ? marked.stopIsSeen : text.halfPoints}</p>
        )}
      </header>
      <IconButton icon="cross" label={text.close} onClick={close} />
      <div class="climb" role="group" aria-labelledby={titleId} tabIndex={0}>
        <Tower battle={battle} />
      </div>
    </dialog>
  );
}

/** The map of the climb, which M or a `MapButton` opens over the battle. */
export function TowerMap(props: MapProps): VNode | null {
  const { battle, presenter } = props;
  const isTyping =
    battle.scroll !== null &&
    viewOf(battle.scroll).isTyped?.(battle.scroll) &&
    presenter.cover.value !== 'PAUSED';
  useKeys((event) => !isTyping && isMapKey(event) && open());
  useEffect(() => close, []);
  return isOpen.value ? <OpenMap {...props} /> : null;
}

export function MapButton({ small }: { small?: boolean }): VNode {
  const { map } = useText(MAP_TEXT);
  const action = { onClick: open, 'aria-haspopup': 'dialog', 'aria-keyshortcuts': 'M' } as const;
  if (small) return <IconButton icon="map" label={map} {...action} />;
  return (
    <Button icon="map" {...action}>
      {map}
    </Button>
  );
}
