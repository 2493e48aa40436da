import type { EntityManager } from 'typeorm';
import { MAX_PUPILS } from '../../../rules/classes/limits.ts';
import { ClassMemberRow } from '../../entities/class-member.ts';
import type { Avatar } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Entropy } from '../../platform/services.ts';

const AVATARS: Avatar[] = [
  'GLAMOROUS_WOMAN',
  'STUDIOUS_WOMAN',
  'TOUGH_WOMAN',
  'TOUGH_MAN',
  'STUDIOUS_MAN',
  'GLAMOROUS_MAN',
];

/** Until the pupil chooses one in the settings. */
export const anyAvatar = ({ random }: Entropy): Avatar =>
  AVATARS[Math.floor(random() * AVATARS.length)] as Avatar;

export async function checkRoom(manager: EntityManager, classId: string, newcomers: number): Promise<void> {
  if ((await manager.countBy(ClassMemberRow, { classId })) + newcomers > MAX_PUPILS)
    throw new Failure('CLASS_FULL');
}
