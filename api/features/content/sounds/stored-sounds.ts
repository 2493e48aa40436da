import type { EntityManager } from 'typeorm';
import { SoundPartRow, SoundRow } from '../../../entities/sound.ts';
import { paced } from '../../../platform/slices.ts';
import type { PreparedSound } from './prepare-sounds.ts';

/** Stored sounds are cut by this, so it can change only with a migration. */
export const PART_BYTES = 256 * 1024;

const partNumbers = (size: number): number[] => [...Array(Math.ceil(size / PART_BYTES)).keys()];

/** Null too for one that a crash has left without its last part. */
export const findSound = async (manager: EntityManager, id: string): Promise<SoundRow | null> =>
  /^[0-9a-f]{64}$/.test(id)
    ? manager
        .createQueryBuilder(SoundRow, 'sound')
        .where({ id })
        .andWhere(
          `EXISTS (SELECT FROM sound_parts WHERE sound_id = id AND number = (size - 1) / ${PART_BYTES})`,
        )
        .getOne()
    : null;

/**
 * Writes a part at a time, in order, so call it outside a transaction. One that is already stored counts as fresh again,
 * so that the clean-up leaves it.
 */
export async function keepSound(manager: EntityManager, { id, format, bytes }: PreparedSound): Promise<void> {
  await manager.upsert(SoundRow, { id, format, size: bytes.length, unusedSince: null }, ['id']);
  if (await findSound(manager, id)) return;
  for await (const number of paced(partNumbers(bytes.length)))
    await manager.query(
      `INSERT INTO sound_parts (sound_id, number, bytes) VALUES ($1, $2, decode($3, 'base64')) ON CONFLICT DO NOTHING`,
      [id, number, bytes.toString('base64', number * PART_BYTES, (number + 1) * PART_BYTES)],
    );
}

/** By way of base64, since the embedded database's driver converts a `bytea` one byte at a time. */
export async function readPart(manager: EntityManager, soundId: string, number: number): Promise<Buffer> {
  const part = await manager
    .createQueryBuilder(SoundPartRow, 'part')
    .select(`encode(bytes, 'base64')`, 'base64')
    .where({ soundId, number })
    .getRawOne<{ base64: string }>();
  if (!part) throw new Error(`The sound ${soundId} lacks its part ${number}.`);
  return Buffer.from(part.base64, 'base64');
}

/** The whole file, for an export. */
export async function readSound(manager: EntityManager, id: string): Promise<PreparedSound> {
  const { format, size } = await manager.findOneByOrFail(SoundRow, { id });
  const parts: Buffer[] = [];
  for await (const number of paced(partNumbers(size))) parts.push(await readPart(manager, id, number));
  return { id, format, bytes: Buffer.concat(parts) };
}
