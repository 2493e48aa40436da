import type { VNode } from 'preact';
import {
  ClassLinkDocument,
  type ClassLinkQuery,
  type TaughtClassFragment,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { INVITE_TEXT } from '../../../text/admin/class-invite.ts';
import { ErrorLine } from '../../../ui/field.tsx';
import { useQuery } from '../kit/use-query.ts';

/** Null while it loads. */
export type PupilsAddress = ClassLinkQuery['classLink'] | null;

export function usePupilsAddress({ id, code }: TaughtClassFragment): PupilsAddress {
  // Asked again for a new code, which the server then knows is no guess on this network.
  const variables = { id, code, openedAt: location.origin };
  return useQuery(ClassLinkDocument, variables).data?.classLink ?? null;
}

export function AddressWarning({ address }: { address: PupilsAddress }): VNode | null {
  const { obstacles } = useText(INVITE_TEXT);
  return address?.obstacle ? <ErrorLine>{obstacles[address.obstacle]}</ErrorLine> : null;
}
