import type { VNode } from 'preact';
import { useText } from '../../shell/shell.ts';
import type { StageArea } from '../../stage/cast.ts';
import { TYPING_TEXT } from '../../text/typing.ts';
import { Signpost } from '../../ui/detour/signpost.tsx';
import { Refusal, TypingDesk } from '../../ui/typing-desk.tsx';
import { Phrase, RareKeys } from '../../ui/typing/phrase.tsx';
import { Figures } from './figures.tsx';
import type { TypingPresenter } from './typing-presenter.ts';
import './typing.css';

function Aids({ presenter }: { presenter: TypingPresenter }): VNode {
  const text = useText(TYPING_TEXT);
  return (
    <div class="aids">
      <RareKeys typist={presenter} />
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
          <Phrase typist={presenter} />
          <Aids presenter={presenter} />
        </>
      ) : (
        <Refusal error={refusal} onRetry={() => presenter.tryAgain()} />
      )}
    </TypingDesk>
  );
}
