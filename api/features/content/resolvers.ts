import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { copyPhrases, copyQuestions, copySubject } from './editing/copy.ts';
import {
  changeQuestions,
  createQuestion,
  deleteQuestions,
  updateQuestion,
} from './editing/edit-questions.ts';
import { questionTallies } from './editing/first-attempts.ts';
import { uploadImage } from './editing/images.ts';
import { listQuestions } from './editing/list-questions.ts';
import { listPassages } from './editing/passages.ts';
import { createPhrase, deletePhrases, listPhrases, updatePhrase } from './editing/phrases.ts';
import { shareSubject } from './editing/shares.ts';
import { uploadSound } from './editing/sounds.ts';
import { createSubject, deleteSubject, listSubjects, updateSubject } from './editing/subjects.ts';
import { playableSubjects } from './subjects.ts';

export const contentResolvers: Resolvers = {
  Query: {
    subjects: (_root, _args, { db, caller }) => playableSubjects(db.manager, caller?.id ?? null),
    bankSubjects: (_root, args, context) => listSubjects(context, signedIn(context), args),
    questions: (_root, args, context) => listQuestions(context, signedIn(context), args),
    questionTallies: (_root, { ids }, context) => questionTallies(context, signedIn(context), ids),
    passages: (_root, args, context) => listPassages(context, signedIn(context), args),
    phrases: (_root, args, context) => listPhrases(context, signedIn(context), args),
  },
  Mutation: {
    uploadImage: (_root, { base64 }, context) => uploadImage(context, base64),
    uploadSound: (_root, { base64 }, context) => uploadSound(context, base64),
    createSubject: (_root, args, context) => createSubject(context, signedIn(context), args),
    updateSubject: (_root, args, context) => updateSubject(context, signedIn(context), args),
    shareSubject: (_root, args, context) => shareSubject(context, signedIn(context), args),
    deleteSubject: (_root, { id }, context) => deleteSubject(context, signedIn(context), id),
    createQuestion: (_root, { input }, context) => createQuestion(context, signedIn(context), input),
    updateQuestion: (_root, args, context) => updateQuestion(context, signedIn(context), args),
    changeQuestions: (_root, args, context) => changeQuestions(context, signedIn(context), args),
    deleteQuestions: (_root, { ids }, context) => deleteQuestions(context, signedIn(context), ids),
    createPhrase: (_root, { input }, context) => createPhrase(context, signedIn(context), input),
    updatePhrase: (_root, args, context) => updatePhrase(context, signedIn(context), args),
    deletePhrases: (_root, { ids }, context) => deletePhrases(context, signedIn(context), ids),
    copySubject: (_root, { id }, context) => copySubject(context, signedIn(context), id),
    copyQuestions: (_root, args, context) => copyQuestions(context, signedIn(context), args),
    copyPhrases: (_root, { ids }, context) => copyPhrases(context, signedIn(context), ids),
  },
};
