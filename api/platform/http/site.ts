import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** What the server knows of where others can find it. */
export interface Site {
  publicUrl: string | null;
  trustProxy: boolean;
  /** Whether its own port speaks HTTPS as well. */
  servesHttps: boolean;
  listening: Pick<AddressInfo, 'address' | 'port'>;
  /** Asked each time, since a laptop changes networks. */
  lanAddresses(): string[];
}

export const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** The same port, under the other protocol. */
export function withProtocol(url: URL, protocol: 'http:' | 'https:'): string {
  const port = url.port || (url.protocol === 'https:' ? 443 : 80);
  return `${protocol}//${url.hostname}:${port}${url.pathname}${url.search}`;
}

export const isEverywhere = (address: string): boolean => address === '0.0.0.0' || address === '::';

/** Whether a host's name or address leads each device back to itself. */
export const isLoopback = (host: string): boolean =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?|(.+\.)?localhost\.?)$/i.test(host);

/** Where staff on other devices sign in, or null. The address that one of them came by is known to work. */
export function staffAddress(site: Site, openedAt: string): string | null {
  const { address, port } = site.listening;
  const opened = URL.parse(openedAt);
  if (site.publicUrl?.startsWith('https:')) return site.publicUrl;
  if (opened?.protocol === 'https:' && !isLoopback(opened.hostname)) return opened.origin;
  const [host] = isEverywhere(address) ? site.lanAddresses() : isLoopback(address) ? [] : [address];
  const plain = site.publicUrl ?? (host && urlOf(host, port));
  return plain && site.servesHttps ? new URL(withProtocol(new URL(plain), 'https:')).origin : null;
}

const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|tun|utun|tailscale|wg)/i;

/** The likeliest first: the adapters of virtual machines and VPNs come last. */
export const lanAddresses = (): string[] =>
  Object.entries(networkInterfaces())
    .sort(([one], [other]) => Number(VIRTUAL_ADAPTER.test(one)) - Number(VIRTUAL_ADAPTER.test(other)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);

/** A container sees only its own network, which no pupil is on. */
export const pupilsLanAddresses = (): string[] =>
  ['/.dockerenv', '/run/.containerenv'].some((file) => existsSync(file)) ? [] : lanAddresses();
