import { LRUCache } from 'lru-cache';
import { Not, type EntityManager } from 'typeorm';
import unhomoglyph from 'unhomoglyph';
import { nameKey } from '../../../rules/accounts/name.ts';
import { PlayerRow } from '../../entities/player.ts';
import { Failure } from '../../platform/errors.ts';

const NOT_A_LETTER = /[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu;
const PLAIN = /^[a-z\d]+$/i;

const bare = (text: string): string => text.normalize('NFKD').replace(NOT_A_LETTER, '');

/** The plain letters that a character passes for, in either case, by Unicode's table of confusables. */
function shapeOf(character: string): string {
  const cases = [character, character.toUpperCase(), character.toLowerCase()];
  const shapes = cases.map((each) => bare(unhomoglyph(each)));
  const shape = (shapes.find((each) => PLAIN.test(each)) ?? shapes[0] ?? '').toLowerCase();
  // The table reads I as l and m as rn. With case left out, so are i and M.
  return shape.replaceAll('i', 'l').replaceAll('m', 'rn');
}

const SHAPES = new LRUCache<string, string>({ max: 5_000, memoMethod: shapeOf });

/** A name as written and with its case folded, since the two cases of a letter may pass for different ones. */
const shapesOf = (name: string): string[] =>
  [name, nameKey(name)].map(
    (text) =>
      Array.from(text.normalize('NFKD'), (character) => SHAPES.memo(character)).join('') || nameKey(name),
  );

/** Whether another name would be taken for one of these: case, accents, spacing, signs and look-alikes aside. */
function likenessTo(names: string[]): (other: string) => boolean {
  const known = new Set(names.flatMap(shapesOf));
  return (other) => shapesOf(other).some((shape) => known.has(shape));
}

export async function looksLikeStaff(manager: EntityManager, name: string): Promise<boolean> {
  const staff = await manager.find(PlayerRow, { select: { name: true }, where: { role: Not('PLAYER') } });
  return likenessTo(staff.map((member) => member.name))(name);
}

/** It is refused as any account's name is. */
export async function checkNotStaffName(manager: EntityManager, name: string): Promise<void> {
  if (await looksLikeStaff(manager, name)) throw new Failure('NAME_TAKEN');
}

/** For a name that has just become a staff member's. Guests who had it first go by its initial and a number. */
export async function takeNameFromGuests(manager: EntityManager, name: string): Promise<void> {
  const inUse = await manager.query<{ name: string }[]>('SELECT DISTINCT name FROM players WHERE is_guest');
  const [initial] = new Intl.Segmenter().segment(name);
  await manager.query(
    `UPDATE players SET (name, name_key) = (
       SELECT $2 || number, $3 || number FROM (SELECT '. ' || 1000 + abs(hashtext(id::text) % 9000) AS number) own
     ) WHERE is_guest AND name = ANY($1)`,
    [
      inUse.map((guest) => guest.name).filter(likenessTo([name])),
      initial?.segment,
      nameKey(initial?.segment ?? ''),
    ],
  );
}
