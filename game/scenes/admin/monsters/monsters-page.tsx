import type { VNode } from 'preact';
import { MONSTER_LOOKS } from '../../../../rules/battle/looks.ts';
import { usualTraits } from '../../../../rules/battle/traits.ts';
import {
  DeleteMonsterDocument,
  MonstersDocument,
  type WorldMonsterFragment,
} from '../../../net/generated/admin.ts';
import { useLanguage, useNotation, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { WORLD_TEXT } from '../../../text/admin/world.ts';
import { lookOf } from '../../../ui/art.ts';
import { Button } from '../../../ui/button.tsx';
import { ItemLabel } from '../items/item-label.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import { percentOf } from './drop-table.tsx';
import { Portrait } from './look-picker.tsx';
import { type MonsterDraft, MonsterForm } from './monster-form.tsx';
import './monsters.css';
import { TraitList } from './trait-fields.tsx';

// Leaves room to put others in between.
const POSITION_STEP = 10;

/** A new monster starts as strong as the last one, and comes after it. */
const draftAfter = (last: WorldMonsterFragment | undefined): MonsterDraft => ({
  names: { ca: '', es: '', en: '' },
  look: MONSTER_LOOKS[0],
  weakness: usualTraits(MONSTER_LOOKS[0]).weakness,
  zone: last?.zone ?? 'GATE',
  trick: null,
  health: last?.health ?? 1,
  damage: last?.damage ?? 1,
  position: (last?.position ?? 0) + POSITION_STEP,
  drops: [],
});

export function MonstersPage(): VNode {
  const text = useText(WORLD_TEXT);
  const common = useText(ADMIN_TEXT);
  const language = useLanguage();
  const { percent } = useNotation();
  const { data } = useQuery(MonstersDocument, {});
  const { dialog, open, close } = useDialog();
  const monsters = data?.monsters.monsters;
  const edit = (monster: MonsterDraft): void =>
    open(<MonsterForm monster={monster} items={data?.items.items ?? []} onClose={close} />);
  const remove = ({ id, names }: WorldMonsterFragment): void =>
    open(
      <Confirm
        title={text.removeMonster}
        onSubmit={(client) => client.send(DeleteMonsterDocument, { id })}
        onClose={close}
      >
        <p>{text.monsterGoes(names[language])}</p>
      </Confirm>,
    );
  return (
    <AdminPage
      count={text.newBattlesOnly}
      actions={
        <Button primary icon="plus" disabled={!monsters} onClick={() => edit(draftAfter(monsters?.at(-1)))}>
          {text.addMonster}
        </Button>
      }
    >
      <Table
        label={useText(FRAME_TEXT).pages.monsters}
        rows={monsters}
        titleColumn={1}
        columns={[
          { header: text.position, cell: ({ position }) => position },
          {
            header: text.monster,
            cell: ({ look, names, ...traits }) => (
              <span class="monster-label">
                <Portrait look={lookOf(look)} />
                <span>
                  <bdi>{names[language]}</bdi>
                  <TraitList traits={traits} />
                </span>
              </span>
            ),
          },
          { header: text.health, cell: ({ health }) => health },
          { header: text.damage, cell: ({ damage }) => damage },
          {
            header: text.drops,
            cell: ({ drops }) =>
              drops.map(({ item, chance }, index) => (
                <ItemLabel key={index} item={item}>
                  {percent(percentOf(chance))}
                </ItemLabel>
              )),
          },
          {
            header: <span class="unseen">{common.actions}</span>,
            cell: (monster) => (
              <div class="row-actions">
                <Button onClick={() => edit(monster)}>{common.edit}</Button>
                <Button onClick={() => remove(monster)}>{common.remove}</Button>
              </div>
            ),
          },
        ]}
      />
      {dialog}
    </AdminPage>
  );
}
