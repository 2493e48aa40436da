import type { Resolvers } from '../../generated/resolvers.ts';
import { playableSubjects } from './subjects.ts';

export const contentResolvers: Resolvers = {
  Query: {
    subjects: (_root, _args, { db }) => playableSubjects(db.manager),
  },
};
