import type { VNode } from 'preact';
import { keyInLanguage, keyValue, readingsOf } from '../../../../rules/questions/numbers.ts';
import { useLanguage, useText } from '../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../text/admin/editor.ts';
import { inWordsAndFigures } from '../../../text/admin/number-words.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import './questions.css';

export function useNumberWords(): (value: number) => string {
  const language = useLanguage();
  return (value) => inWordsAndFigures(value, language);
}

interface TwoReadingsProps {
  written: string;
  /** The key that it stands for. */
  settled: string;
  language: string;
  /** Offers the present reading too, to be written so that nobody doubts it. */
  canConfirm: boolean;
  onChoose: (key: string) => void;
}

/** Says how a number such as `1.500` is read, and offers its other reading. Nothing, for one that has no other. */
export function TwoReadings({
  written,
  settled,
  language,
  canConfirm,
  onChoose,
}: TwoReadingsProps): VNode | null {
  const text = useText(EDITOR_TEXT);
  const inWords = useNumberWords();
  const [readings, value] = [readingsOf(written), keyValue(settled)];
  if (readings.length < 2 || value === null) return null;
  return (
    <div class="content-notice two-readings">
      <p role="status">
        <Icon name="warning" /> {text.readAs(written, inWords(value))}
      </p>
      <div class="row-actions">
        {readings
          .filter((reading) => canConfirm || reading !== value)
          .map((reading) => (
            <Button key={reading} onClick={() => onChoose(keyInLanguage(String(reading), language))}>
              {(reading === value ? text.keep : text.meant)(inWords(reading))}
            </Button>
          ))}
      </div>
    </div>
  );
}
