import type { VNode } from 'preact';
import type { Color, Hint } from '../../../rules/mastermind/code.ts';
import type { BoardFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import type { GemColor } from '../../stage/cast.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { artUrl } from '../../ui/art.ts';
import './gems.css';

export const gemOf = (color: Color): GemColor => color.toLowerCase() as Lowercase<Color>;

/** Only a picture: whatever holds it gives the name. */
export function Gem({ color }: { color: Color }): VNode {
  return <img class="gem" src={artUrl(`gem-${gemOf(color)}.webp`)} alt="" draggable={false} />;
}

export function HintMark({ hint }: { hint: Hint }): VNode {
  return <img class="hint" src={artUrl(`hint-${hint.toLowerCase()}.svg`)} alt="" draggable={false} />;
}

export function Code({ colors, hints }: { colors: readonly Color[]; hints?: Hint[] | null }): VNode {
  const text = useText(MASTERMIND_TEXT);
  return (
    <span class="code">
      {colors.map((color, index) => {
        const hint = hints?.[index];
        const name = hint ? `${text.gems[color]}: ${text.hints[hint]}` : text.gems[color];
        return (
          <span key={index} class="peg" role="img" aria-label={name}>
            <Gem color={color} />
            {hint && <HintMark hint={hint} />}
          </span>
        );
      })}
    </span>
  );
}

function Count({ hint, count }: { hint: Hint; count: number }): VNode {
  const name = `${useText(MASTERMIND_TEXT).hints[hint]}: ${count}`;
  return (
    <span class={count ? 'count' : 'count zero'} role="img" aria-label={name}>
      <HintMark hint={hint} />
      {count}
    </span>
  );
}

export function CheckedGuess({ row }: { row: BoardFragment['rows'][number] }): VNode {
  return (
    <>
      <Code colors={row.guess} hints={row.hints} />
      {!row.hints && (
        <span class="counts">
          <Count hint="GREEN" count={row.greens} />
          <Count hint="AMBER" count={row.ambers} />
        </span>
      )}
    </>
  );
}
