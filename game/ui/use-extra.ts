import { useEffect, useState } from 'preact/hooks';
import type { Operation } from '../net/client.ts';
import { useShell } from '../shell/shell.ts';

/** Something about the player that a screen can do without: null while it loads, if it fails, and for a visitor. */
export function useExtra<Result>(operation: Operation<Result, Record<string, never>>): Result | null {
  const { client, player } = useShell();
  const playerId = player.value?.id;
  const [loaded, setLoaded] = useState<{ playerId: string; result: Result } | null>(null);
  useEffect(() => {
    if (playerId)
      client.send(operation, {}).then(
        (result) => setLoaded({ playerId, result }),
        () => {},
      );
  }, [playerId]);
  return loaded && loaded.playerId === playerId ? loaded.result : null;
}
