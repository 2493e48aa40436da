import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { rareKeysOf } from '../../../rules/typing/keyboard.ts';
import { plainKey } from '../../../rules/typing/letters.ts';
import { useText } from '../../shell/shell.ts';
import type { StageArea } from '../../stage/cast.ts';
import { TYPING_TEXT } from '../../text/typing.ts';
import { Signpost } from '../../ui/detour/signpost.tsx';
import { Refusal, TypingDesk } from '../../ui/typing-desk.tsx';
import { Figures } from './figures.tsx';
import { Phrase } from './phrase.tsx';
import type { TypingPresenter } from './typing-presenter.ts';
import './typing.css';

/** What one line holds on a phone. Of any more, the next ones are shown. */
const MOST_KEYS = 5;

function Aids({ presenter }: { presenter: TypingPresenter }): VNode {
  const text = useText(TYPING_TEXT);
  const { letters, marks, run } = presenter;
  const all = useMemo(() => rareKeysOf(letters, run.phrase.language), [presenter]);
  const toCome = [...new Set(letters.slice(marks.value.length).map(plainKey))].filter((key) =>
    all.includes(key),
  );
  const keys = all.length > MOST_KEYS ? toCome.slice(0, MOST_KEYS) : all;
  return (
    <div class="aids">
      {keys.length > 0 && (
        <div class="rare-keys" role="group" aria-label={text.rareKeys}>
          {keys.map((key) => (
            <button
              type="button"
              class="raised"
              key={key}
              tabIndex={key === toCome[0] ? 0 : -1}
              onClick={() => presenter.type(key)}
            >
              {key}
            </button>
          ))}
        </div>
      )}
      {presenter.run.ghostMs && (
        <p class="ghost-legend">
          <i class="ghost-caret" /> {text.ghost}
        </p>
      )}
    </div>
  );
}

interface PanelProps {
  presenter: TypingPresenter;
  onArea: (area: StageArea) => void;
}

export function TypingPanel({ presenter, onArea }: PanelProps): VNode {
  const text = useText(TYPING_TEXT);
  const { imageUrl, imageAlt, language } = presenter.run.phrase;
  const { detour } = presenter.run;
  const refusal = presenter.refusal.value;
  const picture = imageUrl && (
    <div class="painting">
      <img src={imageUrl} alt={imageAlt ?? ''} lang={language} decoding="sync" />
    </div>
  );
  return (
    <TypingDesk
      onArea={onArea}
      wantsKeys={refusal === null}
      figures={<Figures presenter={presenter} />}
      wall={detour ? <Signpost detour={detour} /> : picture}
    >
      {refusal === null ? (
        <>
          <h2 class="ruled">{text.prompt}</h2>
          <Phrase presenter={presenter} />
          <Aids presenter={presenter} />
        </>
      ) : (
        <Refusal error={refusal} onRetry={() => presenter.tryAgain()} />
      )}
    </TypingDesk>
  );
}
