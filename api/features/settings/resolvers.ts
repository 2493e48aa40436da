import type { Resolvers } from '../../generated/resolvers.ts';
import { loadSettings, resetSettings, updateSettings } from './battle-settings.ts';
import { loadPolicy, updatePolicy } from './policy.ts';
import { offerTimeZone } from './time-zone.ts';

export const settingsResolvers: Resolvers = {
  Query: {
    schoolPolicy: (_root, _args, { db }) => loadPolicy(db.manager),
    battleSettings: (_root, _args, { db }) => loadSettings(db.manager),
  },
  Mutation: {
    updateSchoolPolicy: (_root, { input }, context) => updatePolicy(context, input),
    async offerTimeZone(_root, { timeZone }, { db }) {
      await offerTimeZone(db.manager, timeZone);
      return loadPolicy(db.manager);
    },
    updateBattleSettings: (_root, { input }, context) => updateSettings(context, input),
    resetBattleSettings: (_root, _args, context) => resetSettings(context),
  },
};
