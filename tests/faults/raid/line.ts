import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { connect as connectSecurely } from 'node:tls';

/** The network between one device and whatever `target()` names: a loopback `port`, with a `ca` if it speaks TLS. */
export class Line {
  /** What has come down its streams. */
  streamed = '';
  dropsReplies = false;
  /** As some schools' proxies do, it passes on no reply that has not ended. */
  buffers = false;
  #state = 'UP';
  #links = new Set();
  #server = createServer({ noDelay: true }, (near) => this.#link(near));

  static async open(target) {
    const line = Object.assign(new Line(), { target });
    await once(line.#server.listen(0, '127.0.0.1'), 'listening');
    return Object.assign(line, { url: `http://127.0.0.1:${line.#server.address().port}` });
  }

  /** Both ends are told. */
  cut() {
    this.#state = 'CUT';
    for (const { close } of this.#links) close();
  }

  /** Neither is, and its connections never carry anything again. */
  goSilent() {
    this.#state = 'SILENT';
    for (const link of this.#links) link.isForgotten = true;
  }

  mend() {
    this.#state = 'UP';
    this.dropsReplies = false;
  }

  close() {
    this.cut();
    this.#server.close();
  }

  #link(near) {
    const target = this.target();
    if (!target || this.#state === 'CUT') return near.destroy();
    const far = (target.ca ? connectSecurely : connect)({ host: '127.0.0.1', ...target }).setNoDelay();
    const close = () => [near, far].forEach((socket) => socket.destroy());
    const link = { close, isForgotten: this.#state === 'SILENT', isStream: false };
    this.#links.add(link);
    near.on('data', (bytes) => {
      if (!link.isForgotten) far.write(bytes);
      // A router resets a connection that it no longer knows.
      else if (this.#state === 'UP') near.destroy();
    });
    far.on('data', (bytes) => {
      if (link.isForgotten) return;
      link.isStream = bytes.includes('HTTP/1.1 ') ? bytes.includes('text/event-stream') : link.isStream;
      if (link.isStream && this.buffers) return;
      if (link.isStream) this.streamed += bytes;
      else if (this.dropsReplies) return close();
      near.write(bytes);
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from.on('error', () => null).on('close', () => link.isForgotten || to.end());
  }
}
