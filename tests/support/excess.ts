const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join(' ');

/** Each fragment spreads the next twice, so forty of them stand for a million million selections. */
const doubling = (type, leaf) =>
  `${times(40, (n) => `fragment F${n} on ${type} { ...F${n + 1} ...F${n + 1} }`)} fragment F40 on ${type} { ${leaf} }`;

const wide = (n) => `fragment W${n} on __Type { a: ofType { ...W${n + 1} } b: ofType { ...W${n + 1} } }`;

const ALL_OF_A_QUESTION =
  'id subjectId language level kind formatted text options rightAnswers explanation damage imageAlt missingImage tolerances image { id url }';

/** What is wrong with each, the limit that refuses it, and its text. */
export const EXCESSIVE_QUERIES = [
  ['too many tokens', 'tokens', `{ ${'me { id } '.repeat(600)} }`],
  [
    'deep nesting',
    'depth',
    `{ __type(name: "Query") { ${'ofType { '.repeat(20)} name ${'} '.repeat(20)} } }`,
  ],
  [
    'a cycle of fragments',
    'depth',
    '{ me { ...A } } fragment A on Player { ...B } fragment B on Player { ...A }',
  ],
  ['many aliases', 'aliases', `mutation { ${times(31, (n) => `a${n}: playAsGuest(name: "A") { id }`)} }`],
  ['one field many times', 'aliases', `{ me { ${'id '.repeat(1_900)} } }`],
  ['doubling fragments', 'aliases', `{ __schema { ...F0 } } ${doubling('__Schema', 'description')}`],
  [
    'branching fragments',
    'selections',
    `{ __type(name: "Query") { ...W0 } } ${times(17, wide)} fragment W17 on __Type { name }`,
  ],
  [
    'three passwords',
    'cost',
    `mutation { ${times(3, (n) => `a${n}: login(name: "A${n}", password: "guess") { id }`)} }`,
  ],
  ['introspection twice over', 'cost', '{ __schema { types { a: fields { name } b: fields { name } } } }'],
  ['six heavy fields', 'cost', `{ ${times(6, (n) => `a${n}: myData`)} }`],
  [
    'many full pages',
    'cost',
    `{ ${times(28, (n) => `a${n}: questions(first: 200) { ...Page }`)} }
     fragment Page on BankQuestionPage { questions { ${ALL_OF_A_QUESTION} } }`,
  ],
];
