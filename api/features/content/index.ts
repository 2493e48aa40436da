export { lockBank, readWhole } from './bank-lock.ts';
export { deleteSubjects } from './delete-subjects.ts';
export { questionView } from './editing/list-questions.ts';
export { narrowBySearch } from './editing/listing.ts';
export { imageRoute, IMAGES_PATH, imageUrl } from './image-route.ts';
export { alignLanguages, clearLeftovers } from './leftovers.ts';
export { handOverContent, handOverPhrases, shownRows, usableBy } from './ownership.ts';
export { phrasesIn } from './shared-phrases.ts';
export { PLAYABLE, SHOWN, SUBJECT_SHOWN } from './shown.ts';
export { storeImage } from './store-image.ts';
export {
  assignedSubjects,
  byLanguageAndName,
  playableSubjects,
  sharedNames,
  usableSubjects,
} from './subjects.ts';
