import { OperatorError } from '../operator-error.ts';

/** The limits that whoever runs the server can change. */
export interface LimitSettings {
  playerRequestsPerSecond: number;
  visitorRequestsPerSecond: number;
  signUpsPerHour: number;
  stallSeconds: number;
}

export function readLimitSettings(environment: Record<string, string | undefined>): LimitSettings {
  function read(name: string, standard: number): number {
    const given = environment[name]?.trim();
    if (!given) return standard;
    if (!/^[1-9]\d{0,5}$/.test(given))
      throw new OperatorError(`${name} must be a whole number from 1 to 999999, not "${given}".`);
    return Number(given);
  }
  return {
    playerRequestsPerSecond: read('PLAYER_REQUESTS_PER_SECOND', 2_000),
    visitorRequestsPerSecond: read('VISITOR_REQUESTS_PER_SECOND', 1_000),
    signUpsPerHour: read('SIGN_UPS_PER_HOUR', 10_000),
    stallSeconds: read('UPLOAD_STALL_SECONDS', 30),
  };
}
