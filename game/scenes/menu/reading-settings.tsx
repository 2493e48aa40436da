import type { VNode } from 'preact';
import { READINGS, TEXT_SIZES, type TextSize } from '../../shell/preferences.ts';
import { useLanguage, useNotation, useShell, useText } from '../../shell/shell.ts';
import { READING_TEXT } from '../../text/reading.ts';
import { Select } from '../../ui/select.tsx';

export function ReadingSettings(): VNode {
  const { preferences, reader } = useShell();
  const { textSize, reading } = preferences;
  const text = useText(READING_TEXT);
  const language = useLanguage();
  const { percent } = useNotation();
  return (
    <>
      <Select
        label={text.textSize}
        options={TEXT_SIZES}
        names={
          Object.fromEntries(TEXT_SIZES.map((size) => [size, percent(Number(size))])) as Record<
            TextSize,
            string
          >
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
