// The same light ear for both servers: it notes when bytes arrive, and parses nothing.
import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';

const STEP = /"step":(\d+)/g;

export class Listener {
  messages = 0;
  /** The last bytes that held a room. */
  last = '';
  #step = -1;
  #awaited = null;

  constructor(url, request) {
    const { hostname, port } = new URL(url);
    this.socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
    this.socket.on('data', (text) => this.hear(text)).write(request);
    this.socket
      .on('error', () => null)
      .on('close', () => this.#awaited?.reject(new Error('A stream ended.')));
  }

  hear(text) {
    for (const [, step] of text.matchAll(STEP)) {
      this.messages++;
      this.#step = Number(step);
      this.last = text;
    }
    if (this.#awaited?.step <= this.#step) this.#awaited.resolve(performance.now());
  }

  /** Gives the time at which it first hears of that step. */
  reaches(step) {
    return new Promise((resolve, reject) => (this.#awaited = { step, resolve, reject })).finally(
      () => (this.#awaited = null),
    );
  }

  close() {
    this.socket.destroy();
  }
}

const headOf = (line, headers) =>
  [line, ...Object.entries(headers).map((header) => header.join(': ')), '', ''].join('\r\n');

export function eventListener(url, operation, cookie) {
  const body = JSON.stringify(operation);
  const head = headOf('POST /graphql HTTP/1.1', {
    ...{ host: new URL(url).host, cookie, accept: 'text/event-stream', 'x-heartbeat': 5 },
    ...{ 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) },
  });
  return new Listener(url, head + body);
}

/** A WebSocket that speaks just enough Socket.IO. Its real client would add its own time to the baseline's. */
export class SocketListener extends Listener {
  #onAck = null;

  constructor(url, query) {
    const head = headOf(`GET /socket.io/?EIO=4&transport=websocket&${new URLSearchParams(query)} HTTP/1.1`, {
      ...{ host: new URL(url).host, connection: 'Upgrade', upgrade: 'websocket' },
      ...{ 'sec-websocket-version': 13, 'sec-websocket-key': randomBytes(16).toString('base64') },
    });
    super(url, head);
  }

  hear(text) {
    if (text.includes('"pingInterval"')) this.#send('40');
    if (text.includes('\x81\x012')) this.#send('3');
    if (text.includes('430[')) this.#onAck();
    super.hear(text);
  }

  ask(event, value) {
    this.#send(`420${JSON.stringify([event, value])}`);
    return new Promise((resolve) => (this.#onAck = resolve));
  }

  /** A short text frame, with a mask of zeros. */
  #send(text) {
    this.socket.write(
      Buffer.concat([Buffer.from([0x81, 0x80 + text.length, 0, 0, 0, 0]), Buffer.from(text)]),
    );
  }
}
