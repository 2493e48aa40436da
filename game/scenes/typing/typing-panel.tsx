import type { VNode } from 'preact';
import { plainKey, rareKeysOf } from '../../../rules/typing/letters.ts';
import { useText } from '../../shell/shell.ts';
import type { StageArea } from '../../stage/cast.ts';
import { TYPING_TEXT } from '../../text/typing.ts';
import { Signpost } from '../../ui/detour/signpost.tsx';
import { Refusal, TypingDesk } from '../../ui/typing-desk.tsx';
import { Figures } from './figures.tsx';
import { Phrase } from './phrase.tsx';
import type { TypingPresenter } from './typing-presenter.ts';
import './typing.css';

function Aids({ presenter }: { presenter: TypingPresenter }): VNode {
  const text = useText(TYPING_TEXT);
  const { letters, marks } = presenter;
  const keys = rareKeysOf(letters);
  const nextKey = letters
    .slice(marks.value.length)
    .map(plainKey)
    .find((key) => keys.includes(key));
  return (
    <div class="aids">
      {keys.length > 0 && (
        <div class="rare-keys" role="group" aria-label={text.rareKeys}>
          {keys.map((key) => (
            <button
              type="button"
              class="raised"
              key={key}
              tabIndex={key === nextKey ? 0 : -1}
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
