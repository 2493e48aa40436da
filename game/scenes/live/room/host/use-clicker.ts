import { useShell } from '../../../../shell/shell.ts';
import { useKeys } from '../../../../ui/use-keys.ts';
import type { HostControls } from './controls.ts';

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}

/** The keyboard, and a presenter's clicker: it sends Right or Page Down to go on, and B or a full stop to blank. */
export function useClicker(controls: HostControls): void {
  const { sound } = useShell();
  const goOn = (): void => controls.goOn();
  const pause = (): void => controls.togglePause();
  const actions: Partial<Record<string, () => void>> = {
    ...{ ' ': goOn, arrowright: goOn, pagedown: goOn },
    ...{ p: pause, b: pause, '.': pause },
    m: () => (sound.switch.value = sound.switch.value === 'ON' ? 'MUTED' : 'ON'),
    f: toggleFullScreen,
  };
  useKeys((event) => {
    const action = actions[event.key.toLowerCase()];
    const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (!action || pressesButton) return;
    event.preventDefault();
    action();
  });
}

/** For `onMouseDown`. A button that kept the focus after a click would take the next Space for itself. */
export function keepFocusOffButtons(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button:not(dialog *)')) event.preventDefault();
}
