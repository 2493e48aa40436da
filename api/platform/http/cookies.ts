import type { IncomingMessage, ServerResponse } from 'node:http';
import { parse, serialize } from 'cookie';
import type { Entropy } from '../services.ts';
import type { Origin } from './origin.ts';

const LOGIN = 'speed_mages_login';
/** Browsers share a host's cookies between HTTP and HTTPS, and a Secure one would bar its name to pupils on HTTP. */
const LOGIN_ON_OWN_TLS = `__Secure-${LOGIN}`;
const DEVICE = 'speed_mages_device';
/** The longest that browsers keep a cookie. */
const DEVICE_MS = 400 * 86_400_000;

export interface LoginCookie {
  token: string | undefined;
  /** Tells this browser from others at its address. It signs nobody in, and outlasts signing out. */
  device: string | undefined;
  /** With no `maxAgeMs`, the login ends with the browser. An empty token and an age of 0 end it now. */
  set(token: string, maxAgeMs?: number, device?: string): void;
}

function line(name: string, value: string, maxAgeMs: number | undefined, secure: boolean): string {
  const maxAge = maxAgeMs === undefined ? undefined : maxAgeMs / 1000;
  return serialize(name, value, { httpOnly: true, sameSite: 'lax', path: '/', secure, maxAge });
}

/** No cookie is Secure on a classroom's plain HTTP, where browsers would drop it. */
export const deviceCookie = (device: string, { tls }: Origin): string =>
  line(DEVICE, device, DEVICE_MS, tls === 'proxy');

export function loginCookie(request: IncomingMessage, response: ServerResponse, origin: Origin): LoginCookie {
  const name = origin.tls === 'own' ? LOGIN_ON_OWN_TLS : LOGIN;
  const sent = parse(request.headers.cookie ?? '');
  const cookie: LoginCookie = {
    token: sent[name],
    device: /^[\w-]{22}$/.test(sent[DEVICE] ?? '') ? sent[DEVICE] : undefined,
    set(token, maxAgeMs, device) {
      cookie.token = token || undefined;
      cookie.device = device ?? cookie.device;
      const login = line(name, token, maxAgeMs, origin.tls !== null);
      response.setHeader('set-cookie', device ? [login, deviceCookie(device, origin)] : login);
    },
  };
  return cookie;
}

export const newDevice = (entropy: Entropy): string => entropy.bytes(16).toString('base64url');
