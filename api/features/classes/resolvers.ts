import type { Resolvers } from '../../generated/resolvers.ts';
import { signedIn } from '../../platform/graphql/context.ts';
import { addPupils, previewPupilList } from './add-pupils.ts';
import { classLink } from './class-link.ts';
import { changeClassCode, createClass, deleteClass, renameClass, setClassOpen } from './edit-classes.ts';
import { removePupil, resetPupilPasswords, updatePupil } from './edit-pupils.ts';
import { classInvitation, joinClass, registerInClass } from './join-class.ts';
import { joinedClasses, listClasses, listColleagues, listTeachers, readClass } from './read-classes.ts';
import { addClassTeacher, handOverClass, removeClassTeacher } from './teachers.ts';

export const classResolvers: Resolvers = {
  Query: {
    classes: (_root, _args, context) => listClasses(context, signedIn(context)),
    class: (_root, { id }, context) => readClass(context, signedIn(context), id),
    classLink: (_root, args, context) => classLink(context, signedIn(context), args),
    pupilList: (_root, args, context) => previewPupilList(context, signedIn(context), args),
    teachers: (_root, _args, context) => listTeachers(context),
    colleagues: (_root, _args, context) => listColleagues(context),
    classInvitation: (_root, { code }, context) => classInvitation(context, code),
    myClasses: (_root, _args, context) => joinedClasses(context.db.manager, signedIn(context).id),
  },
  Mutation: {
    createClass: (_root, { name }, context) => createClass(context, signedIn(context), name),
    renameClass: (_root, args, context) => renameClass(context, signedIn(context), args),
    setClassOpen: (_root, args, context) => setClassOpen(context, signedIn(context), args),
    changeClassCode: (_root, args, context) => changeClassCode(context, signedIn(context), args),
    handOverClass: (_root, args, context) => handOverClass(context, signedIn(context), args),
    addClassTeacher: (_root, args, context) => addClassTeacher(context, signedIn(context), args),
    removeClassTeacher: (_root, args, context) => removeClassTeacher(context, signedIn(context), args),
    addPupils: (_root, args, context) => addPupils(context, signedIn(context), args),
    updatePupil: (_root, args, context) => updatePupil(context, signedIn(context), args),
    resetPupilPasswords: (_root, args, context) => resetPupilPasswords(context, signedIn(context), args),
    removePupil: (_root, args, context) => removePupil(context, signedIn(context), args),
    deleteClass: (_root, { id }, context) => deleteClass(context, signedIn(context), id),
    registerInClass: (_root, args, context) => registerInClass(context, args),
    joinClass: (_root, { code }, context) => joinClass(context, signedIn(context), code),
  },
};
