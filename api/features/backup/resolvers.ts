import type { Resolvers } from '../../generated/resolvers.ts';
import { readDiskSpace } from './disk-space.ts';

export const backupResolvers: Resolvers = {
  Query: { diskSpace: (_root, _args, { db }) => readDiskSpace(db) },
};
