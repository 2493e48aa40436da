import type { VNode } from 'preact';
import { MAX_DROPS } from '../../../../rules/battle/ranges.ts';
import type { DropInput, WorldItemFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { WORLD_TEXT } from '../../../text/admin/world.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/select.tsx';
import { useItemName } from '../items/item-label.tsx';
import { NumberField } from '../kit/fields.tsx';
import { outOfRange } from '../kit/whole-number.ts';
import type { Action } from '../kit/use-action.ts';

export interface DropDraft {
  itemId: string;
  percent: number | null;
}

/** Plain multiplication would show 0.07 as 7.000000000000001. */
export const percentOf = (chance: number): number => Number((chance * 100).toPrecision(12));

export const chanceField = (index: number): string => `drops.${index}.chance`;

export function dropInput({ itemId, percent }: DropDraft, index: number): DropInput {
  if (percent === null) throw outOfRange(chanceField(index));
  return { itemId, chance: percent / 100 };
}

interface DropTableProps {
  drops: DropDraft[];
  items: WorldItemFragment[];
  action: Action;
  onChange: (drops: DropDraft[]) => void;
}

export function DropTable({ drops, items, action, onChange }: DropTableProps): VNode {
  const text = useText(WORLD_TEXT);
  const { remove } = useText(ADMIN_TEXT);
  const nameOf = useItemName();
  const names = Object.fromEntries(items.map((item) => [item.id, nameOf(item)]));
  const next = items.find(({ id }) => drops.every(({ itemId }) => itemId !== id)) ?? items[0];
  return (
    <fieldset class="monster-drops">
      <legend>{text.drops}</legend>
      {drops.map((drop, index) => (
        <div key={index}>
          <Select
            label={text.item}
            options={Object.keys(names)}
            names={names}
            value={drop.itemId}
            onChoose={(itemId) => onChange(drops.with(index, { ...drop, itemId }))}
          />
          <NumberField
            label={text.chance}
            min={0}
            max={100}
            step="any"
            value={drop.percent}
            error={action.errorAt(chanceField(index)) && text.chanceRange}
            onInput={(percent) => onChange(drops.with(index, { ...drop, percent }))}
          />
          <Button onClick={() => onChange(drops.toSpliced(index, 1))}>{remove}</Button>
        </div>
      ))}
      {next && drops.length < MAX_DROPS && (
        <Button onClick={() => onChange([...drops, { itemId: next.id, percent: 50 }])}>{text.addDrop}</Button>
      )}
    </fieldset>
  );
}
