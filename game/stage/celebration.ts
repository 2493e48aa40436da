import type { MageActor } from './actor.ts';
import type { MagePose } from './baked-format.ts';
import type { ScriptFor, Venue } from './flourishes.ts';
import { hump } from './motion.ts';
import type { Held } from './rig.ts';

interface Podium extends Venue {
  readonly mage: MageActor;
  magePose: Held<MagePose>;
}

export function mageCelebrates({ arena, timeline, show }: ScriptFor<Podium>): void {
  const { mage } = arena;
  timeline.at(0, () => (arena.magePose = ['win', 220]));
  show.sound('victory');
  if (arena.stage.reducedMotion) return;
  timeline.during(80, 420, (t) => mage.rig.root.setY(-34 * hump(t)));
  timeline.during(500, 300, (t) => mage.rig.root.setY(-16 * hump(t)));
  show.scatter('spark-gold', 160, () => mage.spot(130, -330), { count: 10, durationMs: 640 });
  show.scatter('spark-lightning', 380, () => mage.spot(-90, -300), { count: 8, reach: 100, durationMs: 600 });
}
