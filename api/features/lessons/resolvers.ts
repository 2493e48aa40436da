import type { Resolvers } from '../../generated/resolvers.ts';
import type { Assignment } from '../../generated/schema.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { affectedWork } from './affected-work.ts';
import { assignableQuestions } from './assignable-questions.ts';
import { listAssignments } from './assignments.ts';
import { begunWork } from './begun-work.ts';
import {
  admitPupils,
  createAssignments,
  deleteAssignment,
  extendAssignment,
  updateAssignment,
} from './edit-assignments.ts';
import { listDueAssignments } from './due-assignments.ts';
import { readLiveLesson } from './live-lesson.ts';
import { readMyLessons, readMyTask } from './my-lessons.ts';
import { myMarks } from './my-marks.ts';
import { startAssignedMastermind, startAssignedTyping } from './start-assigned.ts';

export const lessonResolvers: Resolvers = {
  Query: {
    myLessons: (_root, _args, context) => readMyLessons(context, signedIn(context)),
    myTask: (_root, { assignmentId }, context) => readMyTask(context, signedIn(context), assignmentId),
    myMarks: (_root, _args, context) => myMarks(context, signedIn(context)),
    assignments: (_root, { classId }, context) => listAssignments(context, signedIn(context), classId),
    dueAssignments: (_root, _args, context) => listDueAssignments(context, signedIn(context)),
    affectedWork: (_root, args, context) => affectedWork(context, signedIn(context), args),
    begunWork: (_root, args, context) => begunWork(context, signedIn(context), args),
    assignableQuestions: (_root, { ids }, context) => assignableQuestions(context, signedIn(context), ids),
    liveLesson: (_root, args, context) => readLiveLesson(context, signedIn(context), args),
  },
  Mutation: {
    createAssignment: async (_root, { classId, input }, context) =>
      (await createAssignments(context, signedIn(context), { classIds: [classId], input }))[0] as Assignment,
    createAssignments: (_root, args, context) => createAssignments(context, signedIn(context), args),
    extendAssignment: (_root, args, context) => extendAssignment(context, signedIn(context), args),
    admitPupils: (_root, args, context) => admitPupils(context, signedIn(context), args),
    updateAssignment: (_root, args, context) => updateAssignment(context, signedIn(context), args),
    deleteAssignment: (_root, { id }, context) => deleteAssignment(context, signedIn(context), id),
    startAssignedTyping: (_root, { assignmentId }, context) =>
      startAssignedTyping(context, signedIn(context), assignmentId),
    startAssignedMastermind: (_root, { assignmentId }, context) =>
      startAssignedMastermind(context, signedIn(context), assignmentId),
  },
};
