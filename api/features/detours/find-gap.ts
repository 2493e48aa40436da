import type { Gap, Player, QueryGapArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { phrasesIn } from '../content/index.ts';
import { detourView } from './detour-view.ts';
import { chestRefusal, shrineRefusal } from './refusals.ts';
import { lockGap } from './store.ts';

export function findGap({ db }: Services, player: Player, input: QueryGapArgs): Promise<Gap> {
  return db.transaction(async (manager) => {
    const gap = await lockGap(manager, player.id, input);
    const { taken } = gap;
    return {
      chestRefusal: chestRefusal(gap),
      shrineRefusal:
        shrineRefusal(gap) ?? ((await phrasesIn(manager, input.locale).getExists()) ? null : 'NO_PHRASES'),
      detour: taken && detourView({ ...gap, taken }),
    };
  });
}
