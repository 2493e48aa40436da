import type { Player } from '../../generated/schema.ts';
import { Failure } from '../errors.ts';
import type { LoginCookie } from '../http/login-cookie.ts';
import type { Site } from '../http/site.ts';
import type { Trace } from '../monitoring/monitor.ts';
import type { Services } from '../services.ts';

export interface Context extends Services {
  caller: Player | null;
  address: string;
  cookie: LoginCookie;
  site: Site;
  trace: Trace;
}

export function signedIn({ caller }: Context): Player {
  if (!caller) throw new Failure('SIGN_IN_NEEDED');
  return caller;
}
