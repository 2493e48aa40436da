import type { VNode } from 'preact';
import { manaFor } from '../../../rules/detours/shrine.ts';
import { percentOf } from '../../../rules/typing/run.ts';
import { useNotation, useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { TYPING_TEXT } from '../../text/typing.ts';
import { clockText } from '../../ui/clock-text.ts';
import { Icon } from '../../ui/icon.tsx';
import { Stat } from '../../ui/typing/stat.tsx';
import type { TypingPresenter } from './typing-presenter.ts';

export function Figures({ presenter }: { presenter: TypingPresenter }): VNode {
  const text = useText(TYPING_TEXT);
  const common = useText(COMMON_TEXT);
  const { mana } = useText(BATTLE_TEXT);
  const { percent } = useNotation();
  const { detour } = presenter.run;
  const figures = presenter.figures.value;
  const { score, wordsPerMinute, accuracy } = figures;
  return (
    <>
      {detour ? (
        <Stat icon="drop" label={mana} value={`+${manaFor(detour.level, detour.maxMana, figures)}`} />
      ) : (
        <Stat icon="star" label={common.points} value={String(score)} />
      )}
      <Stat icon="lightning" label={text.speed} value={`${Math.round(wordsPerMinute)} ${text.perMinute}`} />
      <div class="plaque timepiece" role="timer" aria-label={text.time}>
        <Icon name="hourglass" /> {clockText(presenter.elapsedMs.value / 1000)}
      </div>
      <Stat icon="target" label={text.accuracy} value={percent(percentOf(accuracy))} />
    </>
  );
}
