import { BootDocument } from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';
import { CODE_SHARE, endSplash, showProgress } from '../../shell/splash.ts';
import { actionSheet, prefetchSheets, Sheets } from '../../stage/sheets.ts';
import { mageOf } from '../../ui/art.ts';
import { ScreenScene } from '../screen-scene.tsx';

/** Long enough for the first screen's own pictures to have the network to themselves. */
const PREFETCH_AFTER_MS = 1500;

/** Finds out who is signed in and loads the scenery, then hands over to the screen in the address. */
export class BootScene extends ScreenScene {
  constructor(
    shell: Shell,
    private readonly onReady: () => void,
  ) {
    super('Boot', shell);
  }

  create(): void {
    const { client, player, policy, seat } = this.shell;
    const steps = [
      client.send(BootDocument, {}).then(({ me, schoolPolicy }) => {
        seat.start(me);
        policy.value = schoolPolicy;
      }),
      Sheets.of(this).load('scenery'),
    ];
    let done = 0;
    const advance = (): void => showProgress(CODE_SHARE + ((1 - CODE_SHARE) * ++done) / steps.length);
    for (const step of steps) this.watch(step.then(advance));

    void Promise.allSettled(steps).then(() => {
      endSplash();
      this.onReady();
      setTimeout(() => {
        const mage = mageOf(player.peek()?.avatar);
        void prefetchSheets(['effects', mage, actionSheet(mage), 'library', 'vault']);
      }, PREFETCH_AFTER_MS);
    });
  }
}
