import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Config } from '../platform/config.ts';
import { type Certificate, loadCertificate } from '../platform/http/certificate.ts';
import type { SharedPortServer } from '../platform/http/shared-port.ts';
import { isEverywhere, isLoopback, pupilsLanAddresses, urlOf, withProtocol } from '../platform/http/site.ts';
import { causeOf, OperatorError } from '../platform/operator-error.ts';

/** Gives the certificate, if the server speaks HTTPS too: it does when others can reach it with no proxy in between. */
export async function listen(server: SharedPortServer, config: Config): Promise<Certificate | null> {
  const { port, host } = config;
  const isOpen = isEverywhere(host) || !isLoopback(host);
  const certificate =
    config.tls || (isOpen && !config.trustProxy) ? await loadCertificate(config, Date.now()) : null;
  if (certificate) server.speakTls(certificate);
  try {
    await once(server.listen(port, host), 'listening');
    return certificate;
  } catch (error) {
    throw new OperatorError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop the program that has it, or set another PORT.`
        : `Cannot listen on ${host}, port ${port} (${causeOf(error)}). Check HOST and PORT.`,
    );
  }
}

const homeOf = ({ address, port }: AddressInfo): string =>
  urlOf(isEverywhere(address) ? '127.0.0.1' : address, port);

/** The token follows the #, which browsers send to no server: it reaches no log and no Referer. */
export const setUpInvitation = (server: AddressInfo, token: string): string =>
  `There is no admin yet. This link creates one, and works once: ${homeOf(server)}/admin/set-up#${token}`;

/** The address to open, and how the rest of a classroom can reach it. */
export function welcome(
  server: AddressInfo,
  { publicUrl, trustProxy }: Config,
  certificate: Certificate | null,
): string {
  const { address, port } = server;
  const hosts = isEverywhere(address) ? pupilsLanAddresses() : isLoopback(address) ? [] : [address];
  const sites = publicUrl ? [publicUrl] : hosts.map((host) => urlOf(host, port));
  const lines = [`Speed Mages is ready at ${homeOf(server)}`];
  for (const site of sites) {
    lines.push(`${publicUrl ? 'Pupils' : 'On this network, pupils'} open ${site}`);
    if (certificate)
      lines.push(`Teachers and admins open ${withProtocol(new URL('/admin', site), 'https:')}`);
  }
  if (sites.length === 0 && !isEverywhere(address) && !trustProxy)
    lines.push(`Only this computer can open it. For a classroom's network, start it with HOST=0.0.0.0.`);
  if (certificate?.fingerprint)
    lines.push(
      `Staff browsers warn once about its certificate, whose SHA-256 fingerprint is ${certificate.fingerprint}`,
    );
  return lines.join('\n');
}
