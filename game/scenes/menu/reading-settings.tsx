import type { VNode } from 'preact';
import { READINGS, TEXT_SIZES, type TextSize } from '../../shell/preferences.ts';
import { useLanguage, useShell, useText } from '../../shell/shell.ts';
import { READING_TEXT } from '../../text/reading.ts';
import { Select } from '../../ui/select.tsx';

export function ReadingSettings(): VNode {
  const { preferences, reader } = useShell();
  const { textSize, reading } = preferences;
  const text = useText(READING_TEXT);
  const language = useLanguage();
  const percent = (size: TextSize): string =>
    (Number(size) / 100).toLocaleString(language, { style: 'percent' });
  return (
    <>
      <Select
        label={text.textSize}
        options={TEXT_SIZES}
        names={
          Object.fromEntries(TEXT_SIZES.map((size) => [size, percent(size)])) as Record<TextSize, string>
        }
        value={textSize.value}
        onChoose={(chosen) => (textSize.value = chosen)}
      />
      <Select
        label={text.readAloud}
        options={READINGS}
        names={text.readings}
        value={reading.value}
        note={!reader.voiceFor(language) && <p class="setting-note">{text.noVoice}</p>}
        onChoose={(chosen) => (reading.value = chosen)}
      />
    </>
  );
}
