import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import type { EntityManager } from 'typeorm';
import { ReceiptRow } from '../../entities/receipt.ts';
import type { Player } from '../../generated/schema.ts';
import type { LoginCookie } from '../http/cookies.ts';
import { sha256 } from '../ids.ts';

export interface Receipt {
  callerId: string | undefined;
  result: unknown;
  /** If the mutation signed somebody in or out. */
  login?: { caller: Player | null; cookie: Parameters<LoginCookie['set']> };
}

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

// A receipt may hold passwords and tokens, so it is sealed with its request, which the database never sees.
const idOf = (request: string): string => sha256(`id ${request}`);
const keyOf = (request: string): Buffer => hash('sha256', `key ${request}`, 'buffer');

/** Until the transaction ends, the same request waits here on every server. */
export async function lockReceipt(manager: EntityManager, request: string): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [idOf(request)]);
}

export async function findReceipt(manager: EntityManager, request: string): Promise<Receipt | null> {
  const row = await manager.findOneBy(ReceiptRow, { id: idOf(request) });
  if (!row) return null;
  const { sealed } = row;
  const opener = createDecipheriv(CIPHER, keyOf(request), sealed.subarray(0, NONCE_BYTES));
  opener.setAuthTag(sealed.subarray(-TAG_BYTES));
  const body = opener.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
  return deserialize(Buffer.concat([body, opener.final()])) as Receipt;
}

export async function keepReceipt(
  manager: EntityManager,
  request: string,
  receipt: Receipt,
  owner: Player | null,
  now: number,
): Promise<void> {
  const nonce = randomBytes(NONCE_BYTES);
  const sealer = createCipheriv(CIPHER, keyOf(request), nonce);
  const sealed = Buffer.concat([
    nonce,
    sealer.update(serialize(receipt)),
    sealer.final(),
    sealer.getAuthTag(),
  ]);
  // The mutation may have deleted its own caller.
  await manager.query(
    `INSERT INTO receipts (id, sealed, created_at, owner_id)
     VALUES ($1, $2, $3, (SELECT id FROM players WHERE id = $4 FOR KEY SHARE)) ON CONFLICT DO NOTHING`,
    [idOf(request), sealed, new Date(now), owner?.id ?? null],
  );
}
