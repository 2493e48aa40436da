import type { ComponentChildren, VNode } from 'preact';
import { isWithin, type Range } from '../../../../rules/battle/ranges.ts';
import { ApiError } from '../../../net/client.ts';
import { useText } from '../../../shell/shell.ts';
import { WORLD_TEXT } from '../../../text/admin/world.ts';
import { NumberField } from './fields.tsx';

export const outOfRange = (field: string): ApiError =>
  new ApiError('The number is out of range.', 'OUT_OF_RANGE', field);

/** GraphQL would refuse an empty box, a fraction or a huge number without saying which field it was. */
export function wholeNumber(field: string, value: number | null, range: Range): number {
  if (value === null || !isWithin(value, range)) throw outOfRange(field);
  return value;
}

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
