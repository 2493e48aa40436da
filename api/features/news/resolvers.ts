import type { Resolvers } from '../../generated/resolvers.ts';
import type { LiveLesson, News } from '../../generated/schema.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { deskOf } from './desk.ts';
import { watchLiveLesson } from './live-view.ts';

export { publishClassChanges } from './publish.ts';

export const newsResolvers: Resolvers = {
  Query: {
    news: (_root, _args, context) => deskOf(context).read(signedIn(context).id),
  },
  Subscription: {
    news: {
      subscribe: (_root, _args, context) => deskOf(context).watch(signedIn(context).id),
      resolve: (news: News) => news,
    },
    liveLesson: {
      subscribe: (_root, args, context) => watchLiveLesson(context, args),
      resolve: (live: LiveLesson) => live,
    },
  },
};
