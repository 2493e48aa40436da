import type { IncomingMessage, ServerResponse } from 'node:http';
import { parse, serialize } from 'cookie';

const NAME = 'speed_mages_login';

export interface LoginCookie {
  token: string | undefined;
  /** With no `maxAgeMs`, the cookie ends with the browser. */
  set(token: string, maxAgeMs?: number): void;
  clear(): void;
}

/** `secure` is false on a classroom's plain HTTP, where browsers drop a Secure cookie. */
export function loginCookie(
  request: IncomingMessage,
  response: ServerResponse,
  secure: boolean,
): LoginCookie {
  function set(token: string, maxAgeMs?: number): void {
    cookie.token = token || undefined;
    const maxAge = maxAgeMs === undefined ? undefined : maxAgeMs / 1000;
    response.setHeader(
      'set-cookie',
      serialize(NAME, token, { httpOnly: true, sameSite: 'lax', path: '/', secure, maxAge }),
    );
  }
  const cookie: LoginCookie = {
    token: parse(request.headers.cookie ?? '')[NAME],
    set,
    clear: () => set('', 0),
  };
  return cookie;
}
