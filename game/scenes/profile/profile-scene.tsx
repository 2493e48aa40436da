import { signal } from '@preact/signals';
import { type ProfileFragment, ReadProfileDocument } from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';
import { Tableau } from '../../stage/tableau.ts';
import { mageOf } from '../../ui/art.ts';
import { ScreenScene } from '../screen-scene.tsx';
import { type Loaded, ProfilePanel } from './profile-panel.tsx';

export class ProfileScene extends ScreenScene {
  constructor(shell: Shell) {
    super('Profile', shell);
  }

  create(): void {
    const { client, player, router } = this.shell;
    if (!player.peek()) return router.replace('/sign-in');
    const tableau = new Tableau(this, {
      academy: false,
      left: { mage: mageOf(player.peek()?.avatar) },
      right: { monster: 'hungry-book' },
    });
    const loaded = signal<Loaded<ProfileFragment>>(null);
    client.send(ReadProfileDocument, {}).then(
      ({ profile }) => (loaded.value = { result: profile }),
      (error: unknown) => (loaded.value = { error }),
    );
    this.show(<ProfilePanel loaded={loaded} scenery={tableau} />);
    this.watch(tableau.ready);
  }
}
