import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LOCALES } from '../../../rules/locale.ts';
import { MOTIONS } from '../../shell/preferences.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { PASSWORD_TEXT } from '../../text/password.ts';
import { PRIVACY_TEXT } from '../../text/privacy.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { PasswordDialog } from '../../ui/password-dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { SoundSettings } from '../../ui/sound-controls.tsx';
import { LANGUAGE_NAMES } from '../../ui/window-controls.tsx';
import { PracticeButton } from './battle-kinds.tsx';
import { MagePicker } from './mage-picker.tsx';
import type { MenuPageProps } from './page-props.ts';
import { ReadingSettings } from './reading-settings.tsx';
import './settings.css';

export function SettingsPage({ presenter, scenery }: MenuPageProps): VNode {
  const { preferences, router, seat } = useShell();
  const { locale, motion } = preferences;
  const myData = useText(PRIVACY_TEXT).title;
  const text = useText(MENU_TEXT);
  const { signOutEverywhere } = useText(ACCOUNT_TEXT);
  const { change } = useText(PASSWORD_TEXT);
  const [isChanging, setChanging] = useState(false);
  const { account } = presenter;
  return (
    <Page title={text.settings} class={account ? 'settings with-account' : 'settings'} scenery={scenery}>
      <div class="scroll hanging">
        <div class="sheet">
          <div class="preferences">
            <Select
              label={useText(COMMON_TEXT).language}
              options={LOCALES}
              names={LANGUAGE_NAMES}
              value={locale.value}
              onChoose={(chosen) => (locale.value = chosen)}
            />
            <Select
              label={text.motion}
              options={MOTIONS}
              names={text.motions}
              value={motion.value}
              onChoose={(chosen) => (motion.value = chosen)}
            />
            <ReadingSettings />
          </div>
          <SoundSettings />
          {account && (
            <MagePicker chosen={account.avatar} onChoose={(avatar) => presenter.chooseAvatar(avatar)} />
          )}
          <div class="button-row">
            <PracticeButton />
            {seat.present.value && (
              <Button icon="padlock" onClick={() => router.go('/my-data')}>
                {myData}
              </Button>
            )}
            {account && (
              <Button class="change-password" icon="key" onClick={() => setChanging(true)}>
                {change}
              </Button>
            )}
            {account && (
              <Button icon="sign-out" onClick={() => presenter.signOut(true)}>
                {signOutEverywhere}
              </Button>
            )}
          </div>
        </div>
      </div>
      {account && isChanging && <PasswordDialog onClose={() => setChanging(false)} />}
    </Page>
  );
}
