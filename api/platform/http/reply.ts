import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Trace } from '../monitoring/monitor.ts';

export type Route = (
  request: IncomingMessage,
  response: ServerResponse,
  trace: Trace,
) => void | Promise<void>;

export const pathOf = (request: IncomingMessage): string => request.url?.split('?')[0] ?? '/';

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
  });
  response.end(JSON.stringify(body));
}

export function sendError(response: ServerResponse, status: number, code: string, message: string): void {
  sendJson(response, status, { errors: [{ message, extensions: { code } }] });
}

export function sendNotFound(response: ServerResponse): void {
  sendError(response, 404, 'NOT_FOUND', 'There is nothing at this address.');
}
