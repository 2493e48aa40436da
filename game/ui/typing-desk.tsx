import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gapInAddress } from '../shell/addresses.ts';
import { useShell, useText } from '../shell/shell.ts';
import type { StageArea } from '../stage/cast.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { DETOUR_TEXT } from '../text/detours.ts';
import { TYPING_TEXT } from '../text/typing.ts';
import { Button, IconButton } from './button.tsx';
import { ErrorLine, useErrorText } from './field.tsx';
import { Icon } from './icon.tsx';
import { TaskProgress } from './lessons/lazy.tsx';
import { MuteButton } from './sound-controls.tsx';
import { useArea } from './use-area.ts';
import { useFocus } from './use-focus.ts';
import { useKeys } from './use-keys.ts';
import { FullScreenButton, LanguageSwitch } from './window-controls.tsx';
import './typing-desk.css';

export function KeyboardCues(): VNode {
  const { typingField } = useShell();
  const { hasFocus, capsLock } = typingField;
  const text = useText(TYPING_TEXT);
  // After a stray Tab the letters would be lost, and the next space would press Menu.
  useKeys(({ key, target }) => {
    const pressesAid = key === ' ' && target instanceof Element && target.matches('.scroll button');
    if ((key.length === 1 || key === 'Dead') && !pressesAid) typingField.focus();
  });
  return (
    <div class="desk-cues" role="status">
      {!hasFocus.value && <Button icon="play">{text.tapToType}</Button>}
      {hasFocus.value && capsLock.value && (
        <p class="plaque">
          <Icon name="warning" /> {text.capsLock}
        </p>
      )}
    </div>
  );
}

export function Refusal({ error, onRetry }: { error: unknown; onRetry: () => void }): VNode {
  const { typingField } = useShell();
  return (
    <div class="desk-message" tabIndex={-1} ref={useFocus<HTMLDivElement>()}>
      <ErrorLine>{useErrorText()(error)}</ErrorLine>
      <Button
        primary
        onClick={() => {
          typingField.focus();
          onRetry();
        }}
      >
        {useText(TYPING_TEXT).tryAgain}
      </Button>
    </div>
  );
}

const isOnList = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('select') !== null;

type FocusKeeping = Record<'onMouseDown' | 'onClick' | 'onChange', (event: Event) => void>;

/** No press takes the focus from the field, and any click gives it back; only a list needs it to open. */
export function useFieldFocus(wantsKeys: boolean): FocusKeeping {
  const { typingField } = useShell();
  return {
    onMouseDown: (event) => isOnList(event) || event.preventDefault(),
    onClick: (event) => wantsKeys && !isOnList(event) && typingField.focus(),
    onChange: () => wantsKeys && typingField.focus(),
  };
}

interface DeskProps {
  onArea: (area: StageArea) => void;
  wantsKeys: boolean;
  figures?: ComponentChildren;
  wall?: ComponentChildren;
  /** What the scroll holds. */
  children: ComponentChildren;
}

/** The layout that the countdown and the run share, so that nothing jumps between them. */
export function TypingDesk({ onArea, wantsKeys, figures, wall, children }: DeskProps): VNode {
  const { router } = useShell();
  const common = useText(COMMON_TEXT);
  const tower = useText(DETOUR_TEXT);
  const gap = gapInAddress(router);
  const area = useArea<HTMLDivElement>(onArea);
  // The observer reports after the canvas has drawn, which would leave the mage out of the first frame.
  useLayoutEffect(() => {
    if (area.current) onArea(area.current.getBoundingClientRect());
  }, []);
  return (
    <main class="typing-desk" {...useFieldFocus(wantsKeys)}>
      <h1 class="unseen">{gap ? tower.names.SHRINE : common.games.TYPING}</h1>
      {/* Before the header, so that its keys are one Tab from the field. */}
      <section class="scroll">
        {wantsKeys && <KeyboardCues />}
        {children}
      </section>
      <header>
        {figures}
        <div class="desk-buttons">
          {gap ? (
            <IconButton
              icon="undo"
              label={tower.backToBattle}
              onClick={() => router.go('/battle', { id: gap.battleId })}
            />
          ) : (
            <IconButton icon="undo" label={common.menu} onClick={() => router.go('/', { game: 'TYPING' })} />
          )}
          <LanguageSwitch />
          <MuteButton />
          <FullScreenButton />
        </div>
      </header>
      <div class="desk-mage" ref={area}>
        <TaskProgress id={router.param('assignment')} />
      </div>
      <div class="desk-wall">{wall}</div>
    </main>
  );
}
