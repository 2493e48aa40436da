import { getDirectiveValues, type GraphQLField, type GraphQLSchema } from 'graphql';
import type { Audience } from '../../generated/schema.ts';
import { Failure } from '../errors.ts';
import { type Context, signedIn } from './context.ts';
import { wrapFields } from './root-fields.ts';

const GUARDS: Record<Audience, (context: Context) => unknown> = {
  ANYONE: () => undefined,
  PLAYER: signedIn,
  ACCOUNT: (context) => {
    if (signedIn(context).isGuest) throw new Failure('ACCOUNT_NEEDED');
  },
  TEACHER: (context) => {
    if (signedIn(context).role === 'PLAYER') throw new Failure('TEACHER_NEEDED');
  },
  ADMIN: (context) => {
    if (signedIn(context).role !== 'ADMIN') throw new Failure('ADMIN_NEEDED');
  },
};

function audienceOf(schema: GraphQLSchema, field: GraphQLField<unknown, Context>): Audience {
  const access = schema.getDirective('access');
  const values = access && field.astNode && getDirectiveValues(access, field.astNode);
  if (!values) throw new Error(`The root field "${field.name}" does not declare @access.`);
  return values.to as Audience;
}

/** Puts each root field behind the guard that its @access directive names. */
export function guardRootFields(schema: GraphQLSchema): void {
  wrapFields(
    [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()],
    (field, resolve) => {
      const guard = GUARDS[audienceOf(schema, field)];
      return (source, args, context, info) => {
        guard(context);
        return resolve(source, args, context, info);
      };
    },
  );
}
