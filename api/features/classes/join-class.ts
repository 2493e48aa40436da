import { readJoinCode } from '../../../rules/classes/join-code.ts';
import { ClassMemberRow } from '../../entities/class-member.ts';
import { ClassRow } from '../../entities/class.ts';
import type { JoinedClass, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { joinedClasses } from './read-classes.ts';

export const joinClass = ({ db, clock }: Services, caller: Player, typed: string): Promise<JoinedClass> =>
  db.transaction(async (manager) => {
    const code = readJoinCode(typed);
    const found =
      code && (await manager.findOne(ClassRow, { where: { code }, lock: { mode: 'for_no_key_update' } }));
    if (!found) throw new Failure('CLASS_CODE_UNKNOWN');
    const member = { classId: found.id, playerId: caller.id };
    if (!(await manager.existsBy(ClassMemberRow, member))) {
      if (!found.isOpen) throw new Failure('CLASS_CLOSED');
      await manager.insert(ClassMemberRow, { ...member, joinedAt: new Date(clock.now()) });
    }
    return (await joinedClasses(manager, caller.id)).find(({ id }) => id === found.id) as JoinedClass;
  });
