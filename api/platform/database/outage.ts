import { causeOf } from '../operator-error.ts';

// SQLSTATEs: a broken connection, a server that is stopping, starting or full, a primary turned standby, and a session
// ended for its silence.
const UNAVAILABLE = /^(08(?!P01)...|57P0[1235]|53[13]00|25006|25P03)$/;
const NETWORK = /^(ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)$/;
// pg gives these no code.
const DRIVER =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Client has encountered a connection error|Client was closed)/;

interface Fault {
  name?: string;
  code?: string;
  syscall?: string;
  message?: string;
  driverError?: unknown;
  cause?: unknown;
}

/** The embedded database has stopped as a crash would stop it, and has to be opened again. */
export class Halted extends Error {
  constructor(cause: unknown) {
    super(causeOf(cause), { cause });
  }
}

/** In Node's words or in Postgres's. */
export function isDiskFull(error: unknown): boolean {
  const { code = '', driverError, cause } = Object(error) as Fault;
  const inner = driverError ?? cause;
  return inner ? isDiskFull(inner) : /^(ENOSPC|EDQUOT|53100)$/.test(code);
}

/** Whether the database could not be reached, so that the same request may work later. */
export function isOutage(error: unknown): boolean {
  const { name, code = '', syscall, message = '', driverError } = Object(error) as Fault;
  if (driverError) return isOutage(driverError);
  // Node's word for a browser that hung up.
  if (message === 'aborted') return false;
  return (
    error instanceof Halted ||
    syscall === 'connect' ||
    code === 'ECONNREFUSED' ||
    // TypeORM releases a transaction's runner when its connection breaks between two queries.
    /^QueryRunner(Provider)?AlreadyReleasedError$/.test(name ?? '') ||
    UNAVAILABLE.test(code) ||
    NETWORK.test(code) ||
    DRIVER.test(message)
  );
}
