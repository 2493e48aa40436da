import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { createClass } from './edit-classes.ts';
import { joinClass } from './join-class.ts';
import { joinedClasses, listClasses, readClass } from './read-classes.ts';

export const classResolvers: Resolvers = {
  Query: {
    classes: (_root, _args, context) => listClasses(context, signedIn(context)),
    class: (_root, { id }, context) => readClass(context, signedIn(context), id),
    myClasses: (_root, _args, context) => joinedClasses(context.db.manager, signedIn(context).id),
  },
  Mutation: {
    createClass: (_root, { name }, context) => createClass(context, signedIn(context), name),
    joinClass: (_root, { code }, context) => joinClass(context, signedIn(context), code),
  },
};
