import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BattleFragment } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { MARKED_BATTLE_TEXT } from '../../text/marked-battle.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { MuteButton } from '../../ui/sound-controls.tsx';
import { FullScreenButton, LanguageSwitch } from '../../ui/window-controls.tsx';
import type { BattlePresenter, Cover } from './battle-presenter.ts';
import { MapButton } from './map/tower-map.tsx';

function GiveUp({ battle, onConfirm }: { battle: BattleFragment; onConfirm: () => void }): VNode {
  const { router } = useShell();
  const marked = useText(MARKED_BATTLE_TEXT);
  const isMarked = battle.kind === 'MARKED';
  const text = useText(BATTLE_TEXT);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon="flag" onClick={() => setAsking(true)}>
        {text.giveUp}
      </Button>
      {isAsking && (
        <Dialog title={text.giveUpQuestion} onDismiss={() => setAsking(false)}>
          {battle.scroll?.isFirstTry && <p>{marked.giveUpFirstTry}</p>}
          <p>{isMarked ? marked.giveUpCost : text.giveUpCost}</p>
          <div class="button-row">
            <Button icon="sword" onClick={() => setAsking(false)}>
              {text.keepFighting}
            </Button>
            {isMarked && (
              <Button icon="hourglass" onClick={() => router.go('/')}>
                {marked.leave}
              </Button>
            )}
            <Button icon="flag" onClick={onConfirm}>
              {text.giveUp}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Stands in for the scroll's text, which leaves the page altogether while the clock is stopped. */
export function Covered({ cover, presenter }: { cover: Cover; presenter: BattlePresenter }): VNode {
  const { router } = useShell();
  const text = useText(BATTLE_TEXT);
  const common = useText(COMMON_TEXT);
  const errors = useText(ERROR_TEXT);
  const { stopIsSeen } = useText(MARKED_BATTLE_TEXT);
  const battle = presenter.battle.value;
  const scroll = battle?.scroll;
  const cost = battle?.kind === 'MARKED' ? `${text.saved} ${stopIsSeen}` : text.pauseCost;
  // A stop during a pause of the class is free.
  const costs = scroll?.remainingMs != null && (scroll.interrupted || !scroll.paused);
  const notes: Record<Cover, string> = {
    TAKEN_OVER: errors.TAKEN_OVER,
    OFFLINE: text.saved,
    CLASS_PAUSED: text.saved,
    PAUSED: costs ? cost : text.saved,
  };
  return (
    <div class="covered" ref={useFocus<HTMLDivElement>()} tabIndex={-1}>
      <div>
        <h2>{cover === 'OFFLINE' ? text.offline : text.paused}</h2>
        <p>{notes[cover]}</p>
      </div>
      {cover === 'PAUSED' && (
        <Button primary icon="play" onClick={() => presenter.resume()}>
          {text.resume}
        </Button>
      )}
      {cover === 'TAKEN_OVER' && (
        <Button primary icon="play" onClick={() => presenter.join()}>
          {text.playHere}
        </Button>
      )}
      <div class="button-row">
        <Button icon="undo" onClick={() => router.go('/')}>
          {common.menu}
        </Button>
        {cover === 'PAUSED' && <MapButton />}
        {cover === 'PAUSED' && battle && (
          <GiveUp battle={battle} onConfirm={() => presenter.act({ command: 'GIVE_UP' })} />
        )}
        <LanguageSwitch />
        <span class="window-buttons">
          <MuteButton />
          <FullScreenButton />
        </span>
      </div>
    </div>
  );
}
