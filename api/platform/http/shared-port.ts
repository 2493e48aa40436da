import { Server } from 'node:http';
import type { Socket } from 'node:net';
import { createServer, type Server as TlsServer, type TlsOptions } from 'node:tls';

const TLS_HANDSHAKE = 22;

/** An HTTP server that can speak HTTPS on the same port, so that a firewall or a container has no second one to open. */
export class SharedPortServer extends Server {
  #tls: TlsServer | null = null;
  /** Every socket from its first moment, since Node knows of none until it carries HTTP. */
  readonly #sockets = new Set<Socket>();

  speakTls(credentials: TlsOptions): void {
    this.#tls = createServer(credentials, (socket) => super.emit('connection', socket));
    // Node only reports a handshake that has timed out, and would keep its socket for good.
    this.#tls.on('tlsClientError', (_error, socket) => socket.destroy());
  }

  override emit(event: string, ...args: unknown[]): boolean {
    if (event !== 'connection' || !this.#tls) return super.emit(event, ...args);
    this.#sort(args[0] as Socket, this.#tls);
    return true;
  }

  override closeAllConnections(): void {
    super.closeAllConnections();
    for (const socket of this.#sockets) socket.destroy();
  }

  #sort(socket: Socket, tls: TlsServer): void {
    const drop = (): void => void socket.destroy();
    this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket)));
    socket.setTimeout(this.headersTimeout).on('timeout', drop).on('error', drop).on('end', drop);
    socket.once('data', (start: Buffer) => {
      socket.setTimeout(0).off('timeout', drop).off('end', drop).pause().unshift(start);
      if (start[0] === TLS_HANDSHAKE) return void tls.emit('connection', socket);
      super.emit('connection', socket);
      socket.resume();
    });
  }
}
