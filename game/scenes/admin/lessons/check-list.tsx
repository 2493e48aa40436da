import type { ComponentChildren, VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Loading } from '../../../ui/loading.tsx';

export interface Ticks {
  ids: string[];
  error: string | null;
  onChange: (ids: string[]) => void;
}

interface CheckListProps extends Ticks {
  legend: string;
  /** Undefined while loading. */
  entries: { id: string; label: ComponentChildren }[] | undefined;
  /** How much room an entry needs, if not half a dialog's width. */
  width?: 'short' | 'long';
  children?: ComponentChildren;
}

export function CheckList({ legend, entries, width, ids, error, onChange, children }: CheckListProps): VNode {
  const { nothingHere } = useText(ADMIN_TEXT);
  return (
    <fieldset class="content-choice">
      <legend>{legend}</legend>
      {children}
      {error && <ErrorLine>{error}</ErrorLine>}
      <div class="check-list" data-width={width}>
        {entries?.map(({ id, label }) => (
          <Checkbox
            key={id}
            checked={ids.includes(id)}
            onToggle={(isOn) => onChange(isOn ? [...ids, id] : ids.filter((other) => other !== id))}
          >
            <span>{label}</span>
          </Checkbox>
        )) ?? <Loading />}
        {entries?.length === 0 && <p>{nothingHere}</p>}
      </div>
    </fieldset>
  );
}
