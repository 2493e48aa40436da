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

/** The address to open, and how the rest of a classroom can reach it. */
export function welcome({ address, port }: AddressInfo): string {
  const url = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  const listensEverywhere = address === '0.0.0.0' || address === '::';
  const ready = `Speed Mages is ready at ${url(listensEverywhere ? '127.0.0.1' : address)}`;
  if (address.startsWith('127.') || address === '::1')
    return `${ready}\nOnly this computer can open it. For a classroom's network, start it with HOST=0.0.0.0.`;
  if (!listensEverywhere) return ready;
  const classroom = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((network) => `On this network, pupils open ${url(network.address)}`);
  return [ready, ...classroom].join('\n');
}
