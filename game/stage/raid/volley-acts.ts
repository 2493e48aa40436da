import type { ScriptFor } from '../flourishes.ts';
import type { Rooftop } from './rooftop.ts';
import type { Volley } from './situation.ts';

export function volleyPlays({ timeline }: ScriptFor<Rooftop>, { onHit, onBlow }: Volley): void {
  timeline.at(1100, () => onHit?.());
  timeline.at(2400, () => onBlow?.());
}
