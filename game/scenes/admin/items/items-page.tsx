import type { VNode } from 'preact';
import {
  DeleteItemDocument,
  MonstersDocument,
  type WorldItemFragment,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { WORLD_TEXT } from '../../../text/admin/world.ts';
import { BATTLE_TEXT } from '../../../text/battle.ts';
import { Button } from '../../../ui/button.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import { ItemForm } from './item-form.tsx';
import { ItemLabel, useItemName } from './item-label.tsx';

export function ItemsPage(): VNode {
  const text = useText(WORLD_TEXT);
  const common = useText(ADMIN_TEXT);
  const { potions } = useText(BATTLE_TEXT);
  const nameOf = useItemName();
  const { data } = useQuery(MonstersDocument, {});
  const { dialog, open, close } = useDialog();
  const dropCount = ({ id }: WorldItemFragment): number | undefined =>
    data?.monsters.monsters.filter(({ drops }) => drops.some(({ item }) => item.id === id)).length;
  const remove = (item: WorldItemFragment): void =>
    open(
      <Confirm
        title={text.removeItem}
        onSubmit={(client) => client.send(DeleteItemDocument, { id: item.id })}
        onClose={close}
      >
        <p>{text.itemGoes(nameOf(item))}</p>
      </Confirm>,
    );
  return (
    <AdminPage
      count={text.newBattlesOnly}
      actions={
        <Button primary icon="plus" onClick={() => open(<ItemForm onClose={close} />)}>
          {text.addItem}
        </Button>
      }
    >
      <Table
        label={useText(FRAME_TEXT).pages.items}
        rows={data?.items.items}
        columns={[
          { header: text.kind, cell: (item) => <ItemLabel item={item}>{potions[item.kind]}</ItemLabel> },
          { header: text.strength, cell: ({ strength }) => strength },
          { header: text.droppedBy, cell: dropCount },
          {
            header: <span class="unseen">{common.actions}</span>,
            cell: (item) => (
              <div class="row-actions">
                <Button onClick={() => open(<ItemForm item={item} onClose={close} />)}>{common.edit}</Button>
                <Button onClick={() => remove(item)}>{common.remove}</Button>
              </div>
            ),
          },
        ]}
      />
      {dialog}
    </AdminPage>
  );
}
