import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AMOUNT_RANGE } from '../../../../rules/battle/ranges.ts';
import { ITEM_KINDS } from '../../../../rules/battle/state.ts';
import type { Client } from '../../../net/client.ts';
import {
  CreateItemDocument,
  UpdateItemDocument,
  type WorldItemFragment,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { WORLD_TEXT } from '../../../text/admin/world.ts';
import { BATTLE_TEXT } from '../../../text/battle.ts';
import { Select } from '../../../ui/select.tsx';
import { FormDialog } from '../kit/dialogs.tsx';
import { RangeField } from '../kit/range-field.tsx';
import { wholeNumber } from '../kit/whole-number.ts';
import { useAction } from '../kit/use-action.ts';

export function ItemForm({ item, onClose }: { item?: WorldItemFragment; onClose: () => void }): VNode {
  const text = useText(WORLD_TEXT);
  const { potions } = useText(BATTLE_TEXT);
  const action = useAction();
  const [kind, setKind] = useState(item?.kind ?? ITEM_KINDS[0]);
  const [strength, setStrength] = useState(item?.strength ?? null);
  async function save(client: Client): Promise<void> {
    const input = { kind, strength: wholeNumber('strength', strength, AMOUNT_RANGE) };
    if (item) await client.send(UpdateItemDocument, { id: item.id, input });
    else await client.send(CreateItemDocument, { input });
  }
  return (
    <FormDialog
      title={item ? text.editItem : text.addItem}
      action={action}
      fields={['strength']}
      onSubmit={save}
      onClose={onClose}
    >
      <Select label={text.kind} options={ITEM_KINDS} names={potions} value={kind} onChoose={setKind} />
      <RangeField
        label={text.strength}
        range={AMOUNT_RANGE}
        value={strength}
        onInput={setStrength}
        isRefused={action.errorAt('strength') !== null}
      />
    </FormDialog>
  );
}
