import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Config } from '../platform/config.ts';
import { isEverywhere, lanAddresses, urlOf } from '../platform/http/site.ts';
import { causeOf, OperatorError } from '../platform/operator-error.ts';

export async function listen(server: Server, { port, host }: Config): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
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
export function welcome(server: AddressInfo, publicUrl: string | null = null): string {
  const { address, port } = server;
  const ready = `Speed Mages is ready at ${homeOf(server)}`;
  if (publicUrl) return `${ready}\nPupils open ${publicUrl}`;
  if (address.startsWith('127.') || address === '::1')
    return `${ready}\nOnly this computer can open it. For a classroom's network, start it with HOST=0.0.0.0.`;
  if (!isEverywhere(address)) return ready;
  const classroom = lanAddresses().map((host) => `On this network, pupils open ${urlOf(host, port)}`);
  return [ready, ...classroom].join('\n');
}
