import type { ClassLink, Player, QueryClassLinkArgs } from '../../generated/schema.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { isEverywhere, isLoopback, type Site, urlOf, withProtocol } from '../../platform/http/site.ts';
import { rememberCode } from './find-by-code.ts';
import { ownClass } from './own-class.ts';

/** The address that the teacher came by is known to work, which the server's own guess is not. */
function sharedOrigin(openedAt: string): string | null {
  const url = URL.canParse(openedAt) ? new URL(openedAt) : null;
  return url && /^https?:$/.test(url.protocol) && !isLoopback(url.hostname) ? url.origin : null;
}

export function pupilsAddress(site: Site, openedAt: string): Pick<ClassLink, 'siteUrl' | 'obstacle'> {
  const { address, port } = site.listening;
  if (site.publicUrl) return { siteUrl: site.publicUrl, obstacle: null };
  const isShut = isLoopback(address) && !isEverywhere(address);
  if (isShut && !site.trustProxy) return { siteUrl: null, obstacle: 'LOOPBACK_ONLY' };
  const [host] = isEverywhere(address) ? site.lanAddresses() : isShut ? [] : [address];
  const siteUrl = sharedOrigin(openedAt) ?? (host ? urlOf(host, port) : null);
  return { siteUrl, obstacle: siteUrl ? null : 'ADDRESS_UNKNOWN' };
}

/** Where pupils use a class's code or a room's. */
export async function linkTo(context: Context, code: string, openedAt?: string | null): Promise<ClassLink> {
  await rememberCode(context, code);
  const opened = URL.parse(openedAt ?? '');
  // The server's own HTTPS is for staff: every pupil's browser would warn of its certificate.
  const plain = opened && context.tls === 'own' ? withProtocol(opened, 'http:') : openedAt;
  const { siteUrl, obstacle } = pupilsAddress(context.site, plain ?? '');
  return { siteUrl, joinUrl: siteUrl && `${siteUrl}/join/${code}`, obstacle };
}

export const classLink = async (
  context: Context,
  caller: Player,
  { id, openedAt }: QueryClassLinkArgs,
): Promise<ClassLink> => linkTo(context, (await ownClass(context.db.manager, caller, id)).code, openedAt);
