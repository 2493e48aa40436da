import type { VNode } from 'preact';
import type { StageArea } from '../stage/cast.ts';
import { useArea } from './use-area.ts';
import './page.css';

/** What a panel needs of the tableau behind it. */
export interface Scenery {
  layout(area: StageArea): void;
  setGap(width: number): void;
}

/** An invisible box for the tableau's figures to stand in, on either side of a gap as wide as `--gap`. */
export function Ground({ scenery }: { scenery: Scenery }): VNode {
  const area = useArea<HTMLDivElement>((box) => scenery.layout(box));
  const gap = useArea<HTMLDivElement>(({ width }) => scenery.setGap(width));
  return (
    <div class="ground" ref={area}>
      <div ref={gap} />
    </div>
  );
}
