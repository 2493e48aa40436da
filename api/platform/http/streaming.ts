import type { ServerResponse } from 'node:http';

export function startStreaming(response: ServerResponse): void {
  if (response.headersSent) return;
  response.writeHead(200, {
    'content-type': 'text/event-stream; charset=utf-8',
    // A proxy that compresses a stream, or buffers it as nginx does, holds its messages back.
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  });
  response.emit('streaming');
}

/** Calls `end` once: when the reply has ended, or has become a stream, which may last for hours. */
export function whenAnswered(response: ServerResponse, end: () => void): void {
  const once = (): void => {
    response.off('close', once).off('streaming', once);
    end();
  };
  response.on('close', once).on('streaming', once);
}
