import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLObjectType,
} from 'graphql';
import type { Context } from './context.ts';

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** Puts each field's resolver inside the one that `wrap` makes of it. A subscription's is the one that starts it. */
export function wrapFields(
  roots: (GraphQLObjectType | null | undefined)[],
  wrap: (field: GraphQLField<unknown, Context>, resolve: Resolver) => Resolver,
): void {
  for (const root of roots) {
    const role = root?.name === 'Subscription' ? 'subscribe' : 'resolve';
    for (const field of Object.values<GraphQLField<unknown, Context>>(root?.getFields() ?? {}))
      field[role] = wrap(field, field[role] ?? defaultFieldResolver);
  }
}
