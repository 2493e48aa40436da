// Questions of each kind, as a data file has them.

export const PLANT_FOOD = {
  text: 'Which gas do plants take in to make their food?',
  rightAnswers: ['Carbon dioxide'],
  wrongAnswers: ['Oxygen', 'Nitrogen', 'Hydrogen'],
  explanation:
    'Leaves use sunlight to turn carbon dioxide and water into sugar. Oxygen is what they give out.',
};

export const FROG = {
  kind: 'ORDER',
  text: 'Order the life of a frog, youngest first.',
  rightAnswers: ['Egg', 'Tadpole', 'Froglet', 'Adult frog'],
};

/** As many items as there can be, with a long one and two alike. */
export const LARGEST_ORDER = {
  kind: 'ORDER',
  text: 'Put the steps in order.',
  rightAnswers: [
    'Weigh the flour and the salt into a large bowl',
    'Add water',
    'Mix',
    'Wait',
    'Knead',
    'Shape',
    'Wait',
    'Score',
    'Bake',
    'Cool',
  ],
};

export const ORGANS = {
  kind: 'MATCH',
  text: 'Match each organ to its job.',
  pairs: [
    { left: 'Heart', right: 'Pumping blood' },
    { left: 'Lungs', right: 'Taking in oxygen' },
    { left: 'Kidneys', right: 'Filtering blood' },
    { left: 'Stomach', right: 'Digesting food' },
  ],
  spares: ['Thinking'],
};

/** As many pairs and spares as there can be, with maths, a long item and a partner that serves twice. */
export const LARGEST_MATCH = {
  kind: 'MATCH',
  formatted: true,
  text: 'Match each with its value.',
  pairs: [
    { left: 'The number of sides of a quadrilateral, <em>however</em> long they are', right: '4' },
    { left: String.raw`\(\frac{2^3}{2}\)`, right: '4' },
    ...Array.from({ length: 10 }, (_, index) => ({
      left: `${index + 3}<sup>2</sup>`,
      right: `${(index + 3) ** 2}`,
    })),
  ],
  spares: Array.from({ length: 12 }, (_, index) => String.raw`\(\frac{1}{${index + 2}}\)`),
};

export const WATER_CYCLE = {
  kind: 'GAPS',
  text: 'Complete the water cycle.\nThe sun makes water [[1]]. High up, it [[2]] into clouds. It falls as [[3]].',
  gaps: ['evaporate', 'condenses', 'rain'].map((word) => ({ kind: 'BANK', rightAnswers: [word] })),
  spares: ['freezes', 'steam'],
};

export const MIXED_GAPS = {
  kind: 'GAPS',
  formatted: true,
  text: String.raw`At the <strong>[[1]] by the river</strong>, a table is \(\frac{3}{2}\) m, or [[2]], long. It [[3]] round. Half of it is [[4]] m, and it is made of [[5]].`,
  gaps: [
    { kind: 'TEXT', rightAnswers: ['café'] },
    { kind: 'NUMBER', rightAnswers: ['150'], unit: 'cm' },
    { kind: 'LIST', rightAnswers: ['is not'], wrongAnswers: ['are not'] },
    {
      kind: 'LIST',
      rightAnswers: [String.raw`\(\frac{3}{4}\)`],
      wrongAnswers: [String.raw`\(\frac{4}{3}\)`],
    },
    { kind: 'BANK', rightAnswers: ['wood'] },
  ],
  spares: ['would'],
  explanation: 'A metre has a hundred centimetres.',
};

export const FLASKS = {
  text: 'Which of these holds mana?',
  rightAnswers: ['A blue flask'],
  wrongAnswers: ['A red flask', 'A wide scroll', 'A hanging scroll'],
  optionImages: {
    'A blue flask': 'potion-mana.webp',
    'A red flask': 'potion-health.webp',
    'A wide scroll': 'scroll-wide.webp',
    'A hanging scroll': 'scroll-hanging.webp',
  },
};

export const LIGHTHOUSE = {
  passage: [
    '<strong>The lighthouse</strong>',
    ...Array(6).fill(
      'Every evening Nora climbed the ninety steps, wiped the salt from the glass and lit the lamp. The boats that came home late steered by it.',
    ),
  ].join('<br>'),
  text: 'Why did Nora climb the steps?',
  rightAnswers: ['To light the lamp'],
  wrongAnswers: ['To count the boats', 'To fetch salt', 'To go to bed'],
};
