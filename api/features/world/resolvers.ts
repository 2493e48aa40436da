import type { Resolvers } from '../../generated/resolvers.ts';
import { createItem, deleteItem, listItems, updateItem } from './items.ts';
import { createMonster, deleteMonster, listMonsters, updateMonster } from './monsters.ts';

export const worldResolvers: Resolvers = {
  Query: {
    monsters: (_root, args, context) => listMonsters(context, args),
    items: (_root, args, context) => listItems(context, args),
  },
  Mutation: {
    createMonster: (_root, { input }, context) => createMonster(context, input),
    updateMonster: (_root, args, context) => updateMonster(context, args),
    deleteMonster: (_root, { id }, context) => deleteMonster(context, id),
    createItem: (_root, { input }, context) => createItem(context, input),
    updateItem: (_root, args, context) => updateItem(context, args),
    deleteItem: (_root, { id }, context) => deleteItem(context, id),
  },
};
