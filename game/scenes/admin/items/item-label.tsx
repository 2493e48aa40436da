import type { ComponentChildren, VNode } from 'preact';
import type { WorldItemFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { BATTLE_TEXT } from '../../../text/battle.ts';
import { artUrl, flaskOf } from '../../../ui/art.ts';
import './item-label.css';

export function useItemName(): (item: WorldItemFragment) => string {
  const { potions } = useText(BATTLE_TEXT);
  return ({ kind, strength }) => `${potions[kind]} +${strength}`;
}

export function ItemLabel({
  item,
  children,
}: {
  item: WorldItemFragment;
  children: ComponentChildren;
}): VNode {
  const name = useItemName()(item);
  return (
    <span class="item-label">
      <img src={artUrl(`${flaskOf(item.kind)}.webp`)} alt={name} title={name} />
      {children}
    </span>
  );
}
