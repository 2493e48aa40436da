import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { maySendPassword } from '../accounts/index.ts';
import { createApiToken, listApiTokens, revokeApiToken } from './api-tokens.ts';
import { readCounts } from './counts.ts';
import { setUpAdmin } from './first-admin.ts';
import {
  acceptInvitation,
  inviteTeacher,
  isInvited,
  listInvitations,
  registerAsTeacher,
  revokeInvitation,
} from './invitations.ts';

export const adminResolvers: Resolvers = {
  Query: {
    maySendPassword: (_root, { name }, context) => maySendPassword(context, name),
    adminCounts: (_root, _args, context) => readCounts(context),
    apiTokens: (_root, args, context) => listApiTokens(context, args),
    invitations: (_root, _args, context) => listInvitations(context),
    isInvited: (_root, { token }, context) => isInvited(context, token),
  },
  Mutation: {
    setUpAdmin: (_root, args, context) => setUpAdmin(context, args),
    createApiToken: (_root, { name }, context) => createApiToken(context, signedIn(context), name),
    revokeApiToken: (_root, { id }, context) => revokeApiToken(context, id),
    inviteTeacher: (_root, args, context) => inviteTeacher(context, signedIn(context), args),
    revokeInvitation: (_root, { id }, context) => revokeInvitation(context, id),
    registerAsTeacher: (_root, args, context) => registerAsTeacher(context, args),
    acceptInvitation: (_root, args, context) => acceptInvitation(context, args),
  },
};
