import { useEffect, useState } from 'preact/hooks';
import type { Operation } from '../net/client.ts';
import { useShell } from '../shell/shell.ts';

/** Something about the player that a screen can do without: null while it loads, if it fails, and for whoever is not that player. */
export function useExtra<Result>(operation: Operation<Result, Record<string, never>>): Result | null {
  const { client, player, seat } = useShell();
  const playerId = player.value?.id;
  const [loaded, setLoaded] = useState<{ playerId: string; result: Result } | null>(null);
  useEffect(() => {
    if (playerId)
      client.send(operation, {}).then(
        (result) => setLoaded({ playerId, result }),
        () => {},
      );
  }, [playerId]);
  return loaded && loaded.playerId === seat.present.value?.id ? loaded.result : null;
}
