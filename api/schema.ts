import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeExecutableSchema } from '@graphql-tools/schema';
import { GraphQLScalarType, type GraphQLSchema } from 'graphql';
import { accountResolvers } from './features/accounts/resolvers.ts';
import { adminResolvers } from './features/admins/resolvers.ts';
import { answerResolvers } from './features/answers/resolvers.ts';
import { backupResolvers } from './features/backup/resolvers.ts';
import { battleResolvers } from './features/battle/resolvers.ts';
import { classResolvers } from './features/classes/resolvers.ts';
import { contentResolvers } from './features/content/resolvers.ts';
import { detourResolvers } from './features/detours/resolvers.ts';
import { importResolvers } from './features/import/resolvers.ts';
import { lessonResolvers } from './features/lessons/resolvers.ts';
import { markResolvers } from './features/marks/resolvers.ts';
import { mastermindResolvers } from './features/mastermind/resolvers.ts';
import { newsResolvers, publishClassChanges } from './features/news/resolvers.ts';
import { paceResolvers } from './features/pace/resolvers.ts';
import { playerResolvers } from './features/players/resolvers.ts';
import { privacyResolvers } from './features/privacy/resolvers.ts';
import { profileResolvers } from './features/profile/resolvers.ts';
import { rankingResolvers } from './features/ranking/resolvers.ts';
import { reportResolvers } from './features/reports/resolvers.ts';
import { roomResultResolvers } from './features/room-results/resolvers.ts';
import { roomResolvers } from './features/rooms/resolvers.ts';
import { rosterResolvers } from './features/roster/resolvers.ts';
import { settingsResolvers } from './features/settings/resolvers.ts';
import { typingResolvers } from './features/typing/resolvers.ts';
import { worldResolvers } from './features/world/resolvers.ts';
import { guardArchivedClasses, yearResolvers } from './features/years/resolvers.ts';
import { guardRootFields } from './platform/graphql/permissions.ts';
import { makeRepeatable } from './platform/graphql/repeats.ts';
import { queueRootFields } from './platform/limits/admission.ts';
import { announceEndedLogins } from './platform/push/logins.ts';

const DateTime = new GraphQLScalarType({
  name: 'DateTime',
  // This object replaces the schema file's scalar, description and all.
  description: 'An instant, as an ISO 8601 string in UTC.',
  serialize: (date) => (date as Date).toISOString(),
});

export function buildSchema(): GraphQLSchema {
  const folder = fileURLToPath(new URL('.', import.meta.url));
  const typeDefs = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.graphql'))
    .map((file) => readFileSync(join(folder, file), 'utf8'));
  const resolvers = [
    { DateTime },
    accountResolvers,
    adminResolvers,
    answerResolvers,
    backupResolvers,
    battleResolvers,
    classResolvers,
    contentResolvers,
    detourResolvers,
    importResolvers(),
    lessonResolvers,
    markResolvers,
    mastermindResolvers,
    newsResolvers,
    paceResolvers,
    playerResolvers,
    privacyResolvers,
    profileResolvers,
    rankingResolvers,
    reportResolvers,
    roomResolvers,
    roomResultResolvers,
    rosterResolvers(),
    settingsResolvers,
    typingResolvers,
    worldResolvers,
    yearResolvers,
  ];
  const schema = makeExecutableSchema({ typeDefs, resolvers });
  // From the inside out. A repeat is answered before the guard, since its first try may have ended the login.
  publishClassChanges(schema);
  guardArchivedClasses(schema);
  guardRootFields(schema);
  makeRepeatable(schema);
  announceEndedLogins(schema);
  queueRootFields(schema);
  return schema;
}
