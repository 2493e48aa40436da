import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { languageOf, type Locale, LOCALES } from '../../rules/locale.ts';
import { useShell, useText } from '../shell/shell.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { IconButton } from './button.tsx';
import { Icon } from './icon.tsx';

export const LANGUAGE_NAMES: Record<Locale, string> = { CA: 'Català', ES: 'Español', EN: 'English' };

export function LanguageSwitch(): VNode {
  const { locale } = useShell().preferences;
  return (
    <span class="button framed language-switch">
      <Icon name="globe" />
      <span aria-hidden="true">{LANGUAGE_NAMES[locale.value]}</span>
      <Icon name="chevron" />
      <select
        aria-label={useText(COMMON_TEXT).language}
        value={locale.value}
        onChange={({ currentTarget }) => (locale.value = currentTarget.value as Locale)}
      >
        {LOCALES.map((option) => (
          <option key={option} value={option} lang={languageOf(option)}>
            {LANGUAGE_NAMES[option]}
          </option>
        ))}
      </select>
    </span>
  );
}

/** Takes the whole page, so that the canvas and the DOM layer go together. iPhones have no such mode. */
export function FullScreenButton(): VNode | null {
  const text = useText(COMMON_TEXT);
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = (): void => setFull(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  if (!document.fullscreenEnabled) return null;
  return isFull ? (
    <IconButton
      icon="fullscreen-exit"
      label={text.leaveFullScreen}
      onClick={() => void document.exitFullscreen()}
    />
  ) : (
    <IconButton
      icon="fullscreen"
      label={text.fullScreen}
      onClick={() => void document.documentElement.requestFullscreen()}
    />
  );
}
