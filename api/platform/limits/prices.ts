/** What a field adds to its operation's cost, in units of one plain field. */
export const ROOT_FIELD_COST = 500;
/** A subscription is run again at every change. */
export const SUBSCRIPTION_RUNS = 10;
const HEAVY_COST = 20_000;
const PASSWORD_COST = 40_000;

/** The most rows that any `first` may ask for, and so what one given as a variable counts as. */
export const MAX_PAGE = 200;
/** What a list with no `first` counts as. */
export const USUAL_LIST_LENGTH = 10;

const HASHING = [
  ...['register', 'registerInClass', 'login', 'setUpAdmin', 'deleteMyData', 'requestDeletion'],
  ...['registerAsTeacher', 'acceptInvitation', 'changePassword'],
  ...['resetPlayerPassword', 'addPupils', 'importRoster', 'resetPupilPasswords'],
];
const HEAVY = [
  ...[
    'uploadImage',
    'uploadSound',
    'previewImport',
    'previewRoster',
    'importFile',
    'undoImport',
    'exportBank',
    'exportLosses',
    'importTemplate',
  ],
  ...[
    'copySubject',
    'classReport',
    'questionReport',
    'pupilReport',
    'exportReport',
    'myData',
    'newYear',
    'mergePreview',
    'assignmentResults',
    'exportMarks',
    'roomResults',
    'exportRoom',
  ],
];

/** The root fields that hash a password, handle a file or read a whole history. */
export const SLOW_FIELD_COSTS: ReadonlyMap<string, number> = new Map([
  ...HASHING.map((name) => [name, PASSWORD_COST] as const),
  ...HEAVY.map((name) => [name, HEAVY_COST] as const),
]);
