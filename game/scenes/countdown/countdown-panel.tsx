import type { VNode } from 'preact';
import { useText } from '../../shell/shell.ts';
import type { StageArea } from '../../stage/cast.ts';
import { TYPING_TEXT } from '../../text/typing.ts';
import { DetourEnding } from '../../ui/detour/ending.tsx';
import { Signpost } from '../../ui/detour/signpost.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Refusal, TypingDesk } from '../../ui/typing-desk.tsx';
import type { CountdownPresenter } from './countdown-presenter.ts';
import './countdown.css';

interface PanelProps {
  presenter: CountdownPresenter;
  onArea: (area: StageArea) => void;
}

export function CountdownPanel({ presenter, onArea }: PanelProps): VNode {
  const text = useText(TYPING_TEXT);
  const beat = presenter.beat.value;
  const refusal = presenter.refusal.value;
  const shrine = presenter.shrine.value;
  const wall = shrine && <Signpost detour={shrine} />;
  if (shrine && shrine.status !== 'UNDER_WAY')
    return (
      <TypingDesk onArea={onArea} wantsKeys={false} wall={wall}>
        <DetourEnding detour={shrine} />
      </TypingDesk>
    );
  return (
    <TypingDesk onArea={onArea} wantsKeys={refusal === null} wall={wall}>
      {refusal === null ? (
        <>
          <h2>{text.getReady}</h2>
          <div class="desk-message desk-beat" role="timer" aria-live="assertive">
            {beat === null ? (
              <Loading />
            ) : (
              <p class="medallion" key={beat}>
                <span class="title">{beat === 'GO' ? text.go : beat}</span>
              </p>
            )}
          </div>
        </>
      ) : (
        <Refusal error={refusal} onRetry={() => presenter.start()} />
      )}
    </TypingDesk>
  );
}
