import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Shell, useShell } from '../../shell/shell.ts';
import { Loading } from '../../ui/loading.tsx';
import { ScreenScene } from '../screen-scene.tsx';

/** The only way into the rest of this folder, so that players never download it. */
function PanelOnDemand(): VNode {
  const { problem } = useShell();
  const [Panel, setPanel] = useState<FunctionComponent | null>(null);
  useEffect(() => {
    import('./admin-panel.tsx').then(
      ({ AdminPanel }) => setPanel(() => AdminPanel),
      (error: unknown) => (problem.value = error),
    );
  }, []);
  if (Panel) return <Panel />;
  return (
    <main class="centred">
      <Loading />
    </main>
  );
}

export class AdminScene extends ScreenScene {
  constructor(shell: Shell) {
    super('Admin', shell);
  }

  create(): void {
    this.show(<PanelOnDemand />);
    // The workspace covers the whole canvas, so nothing is drawn until the next scene has started.
    const { loop } = this.game;
    loop.sleep();
    this.onShutdown(() => queueMicrotask(() => loop.wake()));
  }
}
