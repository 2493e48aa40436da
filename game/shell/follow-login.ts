import { WhoAmIDocument } from '../net/generated/operations.ts';
import type { Shell } from './shell.ts';

/** Tabs share one login. When another tab changes it, this one must not go on under the old name. */
export function followLogin({ client, player, router }: Shell): void {
  const tabs = new BroadcastChannel('speed-mages.login');
  let known = player.peek()?.id;
  player.subscribe((now) => {
    if (now?.id !== known) tabs.postMessage(null);
    known = now?.id;
  });
  tabs.onmessage = async () => {
    const { me } = await client.send(WhoAmIDocument, {});
    if (me?.id === known) return;
    known = me?.id;
    player.value = me;
    router.replace('/');
  };
}
