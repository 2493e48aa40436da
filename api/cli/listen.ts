import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Config } from '../platform/config.ts';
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

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
const isEverywhere = (address: string): boolean => address === '0.0.0.0' || address === '::';
const homeOf = ({ address, port }: AddressInfo): string =>
  urlOf(isEverywhere(address) ? '127.0.0.1' : address, port);

/** The token follows the #, which browsers send to no server: it reaches no log and no Referer. */
export const setUpInvitation = (server: AddressInfo, token: string): string =>
  `There is no admin yet. This link creates one, and works once: ${homeOf(server)}/admin/set-up#${token}`;

/** The address to open, and how the rest of a classroom can reach it. */
export function welcome(server: AddressInfo): string {
  const { address, port } = server;
  const ready = `Speed Mages is ready at ${homeOf(server)}`;
  if (address.startsWith('127.') || address === '::1')
    return `${ready}\nOnly this computer can open it. For a classroom's network, start it with HOST=0.0.0.0.`;
  if (!isEverywhere(address)) return ready;
  const classroom = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((network) => `On this network, pupils open ${urlOf(network.address, port)}`);
  return [ready, ...classroom].join('\n');
}
