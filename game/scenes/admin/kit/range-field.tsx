import type { ComponentChildren, VNode } from 'preact';
import type { Range } from '../../../../rules/battle/ranges.ts';
import { useText } from '../../../shell/shell.ts';
import { WORLD_TEXT } from '../../../text/admin/world.ts';
import { NumberField } from './fields.tsx';

interface RangeFieldProps {
  label: string;
  range: Range;
  value: number | null;
  onInput: (value: number | null) => void;
  isRefused: boolean;
  note?: ComponentChildren;
}

/** A whole number, which says its range once it has been refused. */
export function RangeField({ range, isRefused, ...field }: RangeFieldProps): VNode {
  const { between } = useText(WORLD_TEXT);
  return <NumberField {...field} {...range} error={isRefused ? between(range.min, range.max) : null} />;
}
