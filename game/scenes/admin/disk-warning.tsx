import type { VNode } from 'preact';
import { DiskSpaceDocument } from '../../net/generated/admin.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BACKUP_TEXT } from '../../text/admin/backup.ts';
import { ErrorLine } from '../../ui/field.tsx';
import { useQuery } from './kit/use-query.ts';

export function DiskWarning(): VNode | null {
  const { locale } = useShell().preferences;
  const text = useText(BACKUP_TEXT);
  const space = useQuery(DiskSpaceDocument, {}).data?.diskSpace;
  if (!space?.isLow) return null;
  const shown = (megabytes: number): string => megabytes.toLocaleString(locale.value);
  return <ErrorLine>{text.diskIsLow(shown(space.freeMegabytes), shown(space.wantedMegabytes))}</ErrorLine>;
}
