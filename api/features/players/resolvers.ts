import type { Resolvers } from '../../generated/resolvers.ts';
import { changePlayerRole, deletePlayer, renamePlayer, resetPlayerPassword } from './edit-players.ts';
import { listPlayers } from './list-players.ts';
import { previewMerge } from './merge-preview.ts';
import { mergePlayers } from './merge.ts';
import { listRankingEntries, removeRankingEntry } from './ranking-entries.ts';

export const playerResolvers: Resolvers = {
  Query: {
    players: (_root, args, context) => listPlayers(context, args),
    mergePreview: (_root, args, context) => previewMerge(context, args),
    rankingEntries: (_root, args, context) => listRankingEntries(context, args),
  },
  Mutation: {
    renamePlayer: (_root, args, context) => renamePlayer(context, args),
    resetPlayerPassword: (_root, args, context) => resetPlayerPassword(context, args),
    changePlayerRole: (_root, args, context) => changePlayerRole(context, args),
    deletePlayer: (_root, { id }, context) => deletePlayer(context, id),
    mergePlayers: (_root, args, context) => mergePlayers(context, args),
    removeRankingEntry: (_root, { id }, context) => removeRankingEntry(context, id),
  },
};
