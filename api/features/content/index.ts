export { lockBank, readWhole, withBankLock } from './bank-lock.ts';
export { among, idSlices, type Rows, rowSlices, rowsOf } from './bulk.ts';
export { deleteSubjects } from './delete-subjects.ts';
export { contentView, questionView } from './editing/list-questions.ts';
export { narrowBySearch } from './editing/listing.ts';
export { endSharesWith } from './editing/shares.ts';
export { imageRoute, IMAGES_PATH, imageUrl } from './image-route.ts';
export { releaseUnreachable, updateForImport } from './import-updates.ts';
export { alignLanguages, clearLeftovers, passOnFilled, removeHidden } from './leftovers.ts';
export {
  type Condition,
  editable,
  editableFrom,
  type Editor,
  handOverContent,
  handOverPhrases,
  homeOf,
  managed,
  managedFrom,
  readable,
  shownRows,
  startsInFreePlay,
  subjectsOf,
  usableBy,
} from './ownership.ts';
export { phrasesIn } from './shared-phrases.ts';
export { PLAYABLE, SHOWN, SUBJECT_SHOWN } from './shown.ts';
export { type Preparation, type PreparedSound, prepareSounds } from './sounds/prepare-sounds.ts';
export { soundRoute, SOUNDS_PATH, soundUrl } from './sounds/sound-route.ts';
export { keepSound, readSound } from './sounds/stored-sounds.ts';
export { keepImages, prepareImage, storeImage } from './store-image.ts';
export {
  assignedSubjects,
  byLanguageAndName,
  playableSubjects,
  sharedNames,
  subjectIdentity,
  usableSubjects,
} from './subjects.ts';
