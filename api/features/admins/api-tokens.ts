import { ApiTokenRow } from '../../entities/login.ts';
import type {
  ApiToken,
  ApiTokenPage,
  NewApiToken,
  Player,
  QueryApiTokensArgs,
} from '../../generated/schema.ts';
import { checkPage } from '../../platform/checks.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid, sha256 } from '../../platform/ids.ts';
import type { Caller } from '../../platform/limits/ticket.ts';
import type { Services } from '../../platform/services.ts';
import { callerReader } from '../accounts/index.ts';

const MAX_NAME_LENGTH = 60;

const readOwner = callerReader<{ tokenHash: string }>(
  `SELECT player_id FROM api_tokens WHERE token_hash = item ->> 'tokenHash'`,
);

/** Null unless the token exists and its owner is still an admin. */
export async function findTokenOwner({ db }: Services, secret: string): Promise<Caller | null> {
  const [owner] = await readOwner(db.manager, { tokenHash: sha256(secret) });
  return owner?.role === 'ADMIN' ? owner : null;
}

export async function createApiToken(
  { db, clock, entropy }: Services,
  owner: Player,
  typedName: string,
): Promise<NewApiToken> {
  const name = typedName.trim();
  if (name === '' || name.length > MAX_NAME_LENGTH || /[\p{Cc}\p{Cs}]/u.test(name))
    throw invalid('name', `A token's name is one line of 1 to ${MAX_NAME_LENGTH} characters.`);
  const secret = `mages_${entropy.bytes(32).toString('base64url')}`;
  const createdAt = new Date(clock.now());
  const { id } = await db.manager.save(ApiTokenRow, {
    name,
    tokenHash: sha256(secret),
    playerId: owner.id,
    createdAt,
  });
  return { secret, token: { id, name, ownerName: owner.name, createdAt } };
}

export async function listApiTokens(
  { db }: Services,
  { first, offset }: Required<QueryApiTokensArgs>,
): Promise<ApiTokenPage> {
  checkPage(first, offset);
  const tokens = await db.query<ApiToken[]>(
    `SELECT token.id, token.name, owner.name AS "ownerName", token.created_at AS "createdAt"
     FROM api_tokens token JOIN players owner ON owner.id = token.player_id
     ORDER BY token.created_at DESC, token.id LIMIT $1 OFFSET $2`,
    [first, offset],
  );
  return { tokens, total: await db.manager.count(ApiTokenRow) };
}

export async function revokeApiToken({ db }: Services, id: string): Promise<string> {
  if (!isUuid(id) || !(await db.manager.delete(ApiTokenRow, { id })).affected) throw new Failure('NOT_FOUND');
  return id;
}
