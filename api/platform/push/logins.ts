// A stream's login is looked up again every so often, whatever ends it. These mutations only make that happen at once.
import type { GraphQLSchema } from 'graphql';
import type { Mutation } from '../../generated/schema.ts';
import { wrapFields } from '../graphql/root-fields.ts';

/** With no player, anybody's login may have ended. */
export const loginTopic = (playerId = ''): string => `login:${playerId}`;

const ENDS_OWN: (keyof Mutation)[] = [
  ...(['logout', 'login', 'playAsGuest', 'register', 'registerInClass', 'setUpAdmin'] as const),
  ...(['registerAsTeacher', 'acceptInvitation', 'changePassword', 'deleteMyData'] as const),
];

const ENDS_OTHERS: (keyof Mutation)[] = [
  ...(['resetPlayerPassword', 'resetPupilPasswords', 'changePlayerRole', 'revokeApiToken'] as const),
  ...(['deletePlayer', 'grantDeletion', 'mergePlayers', 'removePupil'] as const),
  ...(['startNewYear', 'eraseLeavers', 'updateSchoolPolicy'] as const),
];

export function announceEndedLogins(schema: GraphQLSchema): void {
  wrapFields([schema.getMutationType()], (field, resolve) => {
    const name = field.name as keyof Mutation;
    if (!ENDS_OWN.includes(name) && !ENDS_OTHERS.includes(name)) return resolve;
    return async (source, args, context, info) => {
      const before = context.caller;
      const result = await resolve(source, args, context, info);
      if (ENDS_OTHERS.includes(name)) context.outbox.add(loginTopic());
      else
        for (const player of [before, context.caller]) if (player) context.outbox.add(loginTopic(player.id));
      return result;
    };
  });
}
