import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useShell, useText } from '../shell/shell.ts';
import { READING_TEXT } from '../text/reading.ts';
import { IconButton } from '../ui/button.tsx';

/** Shown where the device has a voice for the question. The voice stops when the question goes out of sight. */
export function ReadAloud({ script, language }: { script: () => string[]; language: string }): VNode | null {
  const { reader, preferences } = useShell();
  const text = useText(READING_TEXT);
  const voice = reader.voiceFor(language);
  const read = (): void => voice && reader.read(script(), voice);
  useLayoutEffect(() => {
    if (preferences.reading.peek() === 'ALWAYS') read();
    return () => reader.stop();
  }, [voice?.voiceURI]);
  if (!voice) return null;
  return reader.isReading.value ? (
    <IconButton icon="speech" label={text.stop} data-reading onClick={() => reader.stop()} />
  ) : (
    <IconButton icon="speech" label={text.read} onClick={read} />
  );
}
