import type { Resolvers } from '../../generated/resolvers.ts';
import {
  changeQuestions,
  createQuestion,
  deleteQuestions,
  updateQuestion,
} from './editing/edit-questions.ts';
import { uploadImage } from './editing/images.ts';
import { listQuestions } from './editing/list-questions.ts';
import { createPhrase, deletePhrases, listPhrases, updatePhrase } from './editing/phrases.ts';
import { createSubject, deleteSubject, listSubjects, updateSubject } from './editing/subjects.ts';
import { playableSubjects } from './subjects.ts';

export const contentResolvers: Resolvers = {
  Query: {
    subjects: (_root, _args, { db, caller }) => playableSubjects(db.manager, caller?.id ?? null),
    bankSubjects: (_root, args, context) => listSubjects(context, args),
    questions: (_root, args, context) => listQuestions(context, args),
    phrases: (_root, args, context) => listPhrases(context, args),
  },
  Mutation: {
    uploadImage: (_root, { base64 }, context) => uploadImage(context, base64),
    createSubject: (_root, args, context) => createSubject(context, args),
    updateSubject: (_root, args, context) => updateSubject(context, args),
    deleteSubject: (_root, { id }, context) => deleteSubject(context, id),
    createQuestion: (_root, { input }, context) => createQuestion(context, input),
    updateQuestion: (_root, args, context) => updateQuestion(context, args),
    changeQuestions: (_root, args, context) => changeQuestions(context, args),
    deleteQuestions: (_root, { ids }, context) => deleteQuestions(context, ids),
    createPhrase: (_root, { input }, context) => createPhrase(context, input),
    updatePhrase: (_root, args, context) => updatePhrase(context, args),
    deletePhrases: (_root, { ids }, context) => deletePhrases(context, ids),
  },
};
