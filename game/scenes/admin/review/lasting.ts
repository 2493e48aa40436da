import { useShell, type Shell } from '../../../shell/shell.ts';

/** A hook for a presenter that outlasts its page, so that Back loses nothing. It goes when its teacher leaves. */
export function lasting<Presenter>(make: (shell: Shell, playerId: string) => Presenter): () => Presenter {
  let held: { playerId: string; presenter: Presenter } | null = null;
  const drop = (): void => void (held = null);
  return () => {
    const shell = useShell();
    shell.seat.onLeave(drop);
    const playerId = shell.player.value?.id ?? '';
    if (held?.playerId !== playerId) held = { playerId, presenter: make(shell, playerId) };
    return held.presenter;
  };
}
