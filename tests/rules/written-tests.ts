// Writes tests and word lists as teachers do, each in one style drawn at random, with what a reader should make of them.
import { pick, shuffle } from '../../rules/random.ts';

const CHOICES = [
  ['Quina és la capital de França?', 'París', 'Londres', 'Roma', 'Buenos Aires'],
  ['¿Cuánto es 2 * 3?', '6', '5', '2 * 4', '23'],
  ['Quant és 1/2 + 1/4?', '3/4', '2/6', '1/8', '1 1/2'],
  ['Which language came first?', 'C', 'C++', 'C#', 'Java'],
  ['What is 5 - 8?', '-3', '3', '+13', '0'],
  ['The Moon goes round the ____.', 'Earth', 'Sun', 'Milky Way', 'planet Mars'],
  ['¿Quién escribió «Campos de Castilla»?', 'A. Machado', 'F. García Lorca', 'R. Alberti', 'M. Hernández'],
  ['E. coli is a kind of:', 'bacterium', 'virus', 'fungus (a mould)', 'none of the above'],
  ['In 1492, who crossed the Atlantic?', 'Columbus', 'Cook, the captain', 'Magellan', 'Drake'],
  ['Quin percentatge és la meitat?', '50%', '25%', '0,5%', '5 de cada 100'],
  ['Solve 2x = 10. What is x?', 'x = 5', 'x = 8', 'x = 20', 'x < 0'],
  ['Per què sura el gel?', 'Perquè és menys dens.', 'Perquè és fred.', 'Perquè té aire.', 'No sura.'],
  ['Simplifica 6/8.', '3/4', '2/3', '1/2', '6/4'],
  ['Which ion is in table salt?', 'Na+', 'K+', 'Ca2+', 'OH-'],
];

const TYPED = [
  ['Quina és la capital del Perú?', 'Lima', 'TEXT'],
  ['¿Cuánto es 7 x 8?', '56', 'NUMBER'],
  ['Quant és 1 - 3/8?', '5/8', 'NUMBER'],
  ['What is 2 - 5?', '-3', 'NUMBER'],
  ['Which number is James Bond?', '007', 'TEXT'],
  ['Who wrote Hamlet?', 'William Shakespeare', 'TEXT'],
  ['¿Cuál es la mitad de 5?', '2,5', 'NUMBER'],
  ['Quin gas respirem, sobretot?', 'nitrogen', 'TEXT'],
  ['In what year did the Berlin Wall fall?', '1989', 'NUMBER'],
];

const STATEMENTS: [string, boolean][] = [
  ['The Sun is a star.', true],
  ['Whales are fish.', false],
  ['In a vacuum, sound travels fast.', false],
  ['Water boils at 100 °C.', true],
  ['The Nile is in Africa.', true],
];

const ROMANS = 'I II III IV V VI VII VIII IX X XI XII XIII XIV'.split(' ');
const NUMBERS = [
  '#. ',
  '#) ',
  '#- ',
  '#.- ',
  '(#) ',
  '#.\t',
  '#\t',
  '#: ',
  '# - ',
  'Q#. ',
  'Q# ',
  'Pregunta #: ',
  'Pregunta #\n',
  'Question #. ',
  '#.\u00a0',
  'R. ',
  '',
];
const LABELS = [
  'a) ',
  'A) ',
  'a. ',
  'A. ',
  '(a) ',
  '(A) ',
  'a- ',
  'a.- ',
  'a)\t',
  '\ta) ',
  '    A.\u00a0',
  'a)',
  '• ',
  '- ',
  '☐ ',
  '\uf0b7\t',
  '[1] ',
  '',
];
const SIGNS = [
  '@ *',
  '@*',
  '@ ✓',
  '@ ✔️',
  '@ ✅',
  '@ (correcta)',
  '@ (correct)',
  '@ [x]',
  '@ <--',
  '✓ @',
  '**@**',
  '==@==',
  '@ #',
  '@ (X)',
  '@ @',
];
const SIGNS_BEFORE = ['*', '* ', '✓ ', '+', '> ', '[x] '];
const CUES = [
  'Resposta: ',
  'Respuesta correcta: ',
  'Answer: ',
  'ANSWER: ',
  'Solució: ',
  'R: ',
  'Correct answer - ',
  '**Respuesta:** ',
];
const KEY_HEADINGS = [
  'Solucions: ',
  'Solucions\n',
  'RESPUESTAS:\n',
  'Answer key\n\n',
  'Clave de respuestas: ',
  '',
];
const KEY_ITEMS = ['#@', '#-@', '#. @', '#) @', '#: @', '#.@', '# @', '#\t@'];
const TITLES = ['Repàs – 2n ESO', 'Examen: tema 3', 'General knowledge'];
const PREAMBLES = ['', '', 'Nom: ____________   Data: ________\n', 'Choose the right answer.\n'];

const letterAt = (place) => 'abcd'[place];
const numbered = (style, at) => style.replace('#', at + 1).replace(/^R/, ROMANS[at]);
const labelled = (style, place) =>
  style
    .replace('a', letterAt(place))
    .replace('A', letterAt(place).toUpperCase())
    .replace('1', place + 1);
const some = (all, random, least = 2) =>
  shuffle(all, random).slice(0, least + Math.floor(random() * (all.length - least + 1)));

function document(blocks, random) {
  const title = pick([null, ...TITLES], random);
  const gap = pick(['\n', '\n\n', '\n\n\n'], random);
  const head = (title ? title + gap : '') + pick(PREAMBLES, random).replace('\n', gap);
  return { title, text: head + blocks.join(gap), gap };
}

const saved = (text, random) => text.replaceAll('\n', pick(['\n', '\r\n', ' \n'], random));

function keyOf(letters, random) {
  const heading = pick(KEY_HEADINGS, random);
  if (random() < 0.15)
    return `${heading.replace(/: $/, '\n')}${letters.map((_, at) => at + 1).join('\t')}\n${letters.join('\t')}`;
  const [item, between] = [pick(KEY_ITEMS, random), pick([', ', '; ', '  ', '\n'], random)];
  return heading + letters.map((letter, at) => item.replace('#', at + 1).replace('@', letter)).join(between);
}

export function choiceTest(random) {
  const [number, label] = [pick(NUMBERS, random), pick(LABELS, random)];
  const isLettered = /a/i.test(label);
  const way = pick(['none', 'sign', 'sign', 'cue', ...(isLettered ? ['before', 'key', 'key'] : [])], random);
  const [sign, before, cue] = [pick(SIGNS, random), pick(SIGNS_BEFORE, random), pick(CUES, random)];
  const says = pick(isLettered ? ['letter', 'text', 'both'] : ['text'], random);
  const between = label.includes(')') ? pick(['\n', '\n', '\n', '\t', '   '], random) : '\n';
  // With no label of any kind, only its ending shows where a question begins.
  const usable = CHOICES.filter(([text]) => number || isLettered || !text.endsWith('.'));
  const questions = some(usable, random, 3).map(([text, right, ...wrong]) => {
    const options = shuffle([right, ...wrong.slice(Math.floor(random() * 2))], random);
    return { text, options, right, place: options.indexOf(right) };
  });
  const blocks = questions.map(({ text, options, right, place }, at) => {
    const lines = options.map((option, own) => {
      const words = own === place && way === 'sign' ? sign.replace('@', option) : option;
      return (own === place && way === 'before' ? before : '') + labelled(label, own) + words;
    });
    const name = labelled(label.includes('A') ? 'A' : 'a', place);
    const answer = { letter: name, text: right, both: `${name}) ${right}` }[
      says === 'text' && right === 'C' && isLettered ? 'both' : says
    ];
    return `${numbered(number, at)}${text}\n${lines.join(between)}${way === 'cue' ? `\n${cue}${answer}` : ''}`;
  });
  const letters = questions.map(({ place }) => labelled(label.includes('A') ? 'A' : 'a', place));
  const { title, text } = document(way === 'key' ? [...blocks, keyOf(letters, random)] : blocks, random);
  return {
    text: saved(text, random),
    title,
    questions: questions.map(({ text, options, right }) => ({
      kind: 'SINGLE_CHOICE',
      text,
      options,
      rightAnswers: way === 'none' ? [] : [right],
    })),
  };
}

export function typedTest(random) {
  const number = pick(NUMBERS, random);
  const gap = pick(
    ['  ', ' ', '\t', ' → ', ' - ', ' = ', '\n', ...CUES.map((cue) => `\n${cue}`), ' Answer: '],
    random,
  );
  const questions = some(TYPED, random);
  const isKeyed = number !== '' && random() < 0.2;
  const blocks = questions.map(
    ([text, answer], at) => numbered(number, at) + text + (isKeyed ? '' : gap + answer),
  );
  const key = `Answers\n${questions.map(([, answer], at) => `${at + 1}. ${answer}`).join('\n')}`;
  const { title, text } = document(isKeyed ? [...blocks, key] : blocks, random);
  return {
    text: saved(text, random),
    title,
    questions: questions.map(([text, answer, kind]) => ({ kind, text, rightAnswers: [answer] })),
  };
}

export function trueOrFalseTest(random) {
  const number = pick(NUMBERS, random);
  const form = pick([' @', '  @', '\t@', ' (@)', ' - @', '\nAnswer: @'], random);
  const words = pick(
    [
      ['V', 'F'],
      ['T', 'F'],
      ['True', 'False'],
      ['cert', 'fals'],
      ['VERDADERO', 'FALSO'],
    ],
    random,
  );
  const statements = some(STATEMENTS, random, 3);
  const blocks = statements.map(
    ([text, isTrue], at) => numbered(number, at) + text + form.replace('@', words[isTrue ? 0 : 1]),
  );
  const { title, text } = document(blocks, random);
  return {
    text: saved(text, random),
    title,
    questions: statements.map(([text, isTrue]) => ({
      kind: 'SINGLE_CHOICE',
      text,
      options: ['True', 'False'],
      rightAnswers: [isTrue ? 'True' : 'False'],
    })),
  };
}

const WORDS = [
  ['kitchen', 'cuina'],
  ['to bake', 'coure al forn'],
  ['well-known', 'conegut'],
  ['T-shirt', 'samarreta'],
  ['school', 'col·legi'],
  ['water', "l'aigua"],
  ['answer', 'resposta'],
  ['name', 'nom'],
  ['a lot', 'molt'],
  ['How are you?', 'Com estàs?'],
  ['yes, please', 'sí, si us plau'],
  ['car', 'cotxe / auto'],
  ['(to) get up', 'llevar-se'],
  ['twenty-one', '21'],
  ['sun', 'sol'],
  ['English', 'anglès'],
];
const SEPARATORS = [
  '\t',
  '\t\t',
  ',',
  ', ',
  ';',
  '; ',
  ' - ',
  ' – ',
  '—',
  '|',
  ' | ',
  ': ',
  ':',
  ' = ',
  '=',
  '---',
  ' → ',
  ' -> ',
  '::',
  ' ~ ',
  '    ',
];
const HEADERS = [null, null, ['English', 'Català'], ['Term', 'Definition'], ['ANGLÈS', 'CATALÀ']];

export function wordList(random) {
  const [separator, label] = [pick(SEPARATORS, random), pick(['', '', '', '#. ', '#) ', '- ', '• '], random)];
  const [pairs, header, title] = [
    some(WORDS, random, 5),
    pick(HEADERS, random),
    pick([null, 'Unit 3 - Food', 'Words to learn'], random),
  ];
  const quotesAll = random() < 0.1;
  const cell = (text) => (quotesAll || (separator.includes(',') && text.includes(',')) ? `"${text}"` : text);
  const rows = pairs.map((pair, at) => numbered(label, at) + pair.map(cell).join(separator));
  const text = [title && `${title}\n`, header?.join(separator), ...rows].filter(Boolean).join('\n');
  return { text: saved(text, random), title, header, pairs };
}
