import type { VNode } from 'preact';
import { WhoAmIDocument } from '../../net/generated/operations.ts';
import { ScreenScene } from '../../shell/screen-scene.tsx';
import { type Shell, useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { Loading } from '../../ui/loading.tsx';

function BootPanel(): VNode {
  return (
    <main class="centred">
      <h1 class="title">{useText(COMMON_TEXT).title}</h1>
      <Loading />
    </main>
  );
}

/** Finds out who is signed in, then hands over to the screen in the address. */
export class BootScene extends ScreenScene {
  constructor(
    shell: Shell,
    private readonly onReady: () => void,
  ) {
    super('Boot', shell);
  }

  create(): void {
    this.show(<BootPanel />);
    const { client, player } = this.shell;
    const signIn = client.send(WhoAmIDocument, {}).then(({ me }) => (player.value = me));
    this.watch(signIn.finally(this.onReady));
  }
}
