import type { Bank, BankQuestion, ReadOptions } from './shared/reading.ts';
import { TRUE_FALSE } from './shared/words.ts';

const EXAMPLES = {
  ca: {
    subject: 'Ciències',
    single: ['Quin planeta és més a prop del Sol?', 'Venus', 'Mercuri', 'Mart', 'Júpiter'],
    explanation: 'Mercuri és el primer planeta, i Venus el segon.',
    multiple: ['Quins d’aquests animals són mamífers?', 'Dofí', 'Tauró', 'Ratpenat', 'Pingüí'],
    statement: 'La Lluna és una estrella.',
    text: ['Quin gas necessitem per respirar?', 'oxigen', 'O2'],
    number: 'Quina és l’acceleració de la gravetat a la Terra?',
    symbol: 'Quin és el símbol químic del cobalt?',
    anyOne: ['Tria un planeta amb anells.', 'Mart', 'Saturn', 'Urà', 'Cap d’aquests'],
    order: ['Ordena la vida d’una granota.', 'ou', 'capgròs', 'granota'],
    match: 'Aparella cada òrgan amb la seva funció.',
    pairs: [
      ['cor', 'bombar la sang'],
      ['pulmons', 'respirar'],
      ['estómac', 'digerir'],
    ],
    spare: 'pensar',
    gaps: [
      'L’aigua bull a [[1]] i es torna [[2]]. Quan es glaça, ocupa [[3]] espai.',
      'vapor',
      'gas',
      'més',
      'menys',
    ],
    bank: [
      'La Terra gira al voltant del [[1]], i la [[2]] al voltant de la Terra.',
      'Sol',
      'Lluna',
      'cometa',
    ],
    passage: [
      'Les abelles recullen nèctar de les flors i en fan mel. Pel camí, porten el pol·len d’una flor a una altra.',
      'Segons el text, de què fan la mel les abelles?',
      'De nèctar',
      'De pol·len',
      'De cera',
    ],
    phrase: 'El drac dorm sota la muntanya.',
  },
  es: {
    subject: 'Ciencias',
    single: ['¿Qué planeta está más cerca del Sol?', 'Venus', 'Mercurio', 'Marte', 'Júpiter'],
    explanation: 'Mercurio es el primer planeta, y Venus el segundo.',
    multiple: ['¿Cuáles de estos animales son mamíferos?', 'Delfín', 'Tiburón', 'Murciélago', 'Pingüino'],
    statement: 'La Luna es una estrella.',
    text: ['¿Qué gas necesitamos para respirar?', 'oxígeno', 'O2'],
    number: '¿Cuál es la aceleración de la gravedad en la Tierra?',
    symbol: '¿Cuál es el símbolo químico del cobalto?',
    anyOne: ['Elige un planeta con anillos.', 'Marte', 'Saturno', 'Urano', 'Ninguno de estos'],
    order: ['Ordena la vida de una rana.', 'huevo', 'renacuajo', 'rana'],
    match: 'Empareja cada órgano con su función.',
    pairs: [
      ['corazón', 'bombear la sangre'],
      ['pulmones', 'respirar'],
      ['estómago', 'digerir'],
    ],
    spare: 'pensar',
    gaps: [
      'El agua hierve a [[1]] y se vuelve [[2]]. Al helarse, ocupa [[3]] espacio.',
      'vapor',
      'gas',
      'más',
      'menos',
    ],
    bank: ['La Tierra gira alrededor del [[1]], y la [[2]] alrededor de la Tierra.', 'Sol', 'Luna', 'cometa'],
    passage: [
      'Las abejas recogen néctar de las flores y hacen miel con él. Por el camino, llevan el polen de una flor a otra.',
      'Según el texto, ¿con qué hacen la miel las abejas?',
      'Con néctar',
      'Con polen',
      'Con cera',
    ],
    phrase: 'El dragón duerme bajo la montaña.',
  },
  en: {
    subject: 'Science',
    single: ['Which planet is closest to the Sun?', 'Venus', 'Mercury', 'Mars', 'Jupiter'],
    explanation: 'Mercury is the first planet, and Venus the second.',
    multiple: ['Which of these animals are mammals?', 'Dolphin', 'Shark', 'Bat', 'Penguin'],
    statement: 'The Moon is a star.',
    text: ['Which gas do we need to breathe?', 'oxygen', 'O2'],
    number: 'What is the acceleration of gravity on Earth?',
    symbol: 'What is the chemical symbol of cobalt?',
    anyOne: ['Pick a planet with rings.', 'Mars', 'Saturn', 'Uranus', 'None of these'],
    order: ['Put the life of a frog in order.', 'egg', 'tadpole', 'frog'],
    match: 'Match each organ with its job.',
    pairs: [
      ['heart', 'pumping blood'],
      ['lungs', 'breathing'],
      ['stomach', 'digesting'],
    ],
    spare: 'thinking',
    gaps: [
      'Water boils at [[1]] and turns into [[2]]. When it freezes, it takes up [[3]] room.',
      'steam',
      'vapour',
      'more',
      'less',
    ],
    bank: ['The Earth goes round the [[1]], and the [[2]] goes round the Earth.', 'Sun', 'Moon', 'comet'],
    passage: [
      'Bees gather nectar from flowers and make honey of it. On the way, they carry pollen from one flower to another.',
      'According to the text, what do bees make honey of?',
      'Nectar',
      'Pollen',
      'Wax',
    ],
    phrase: 'The dragon sleeps under the mountain.',
  },
} as const;

/** One example of each kind of entry, to be overwritten. */
export function templateBank(language: ReadOptions['reasonsIn']): Bank {
  const { subject, single, explanation, multiple, statement, text, number, phrase } = EXAMPLES[language];
  const { symbol, anyOne, order, match, pairs, spare, gaps, bank, passage } = EXAMPLES[language];
  const entry = { level: 'EASY', language, image: null } as const;
  const question = (own: Pick<BankQuestion, 'text'> & Partial<BankQuestion>): BankQuestion => ({
    ...entry,
    kind: 'SINGLE_CHOICE',
    formatted: false,
    options: [],
    rightAnswers: [],
    tolerances: [],
    explanation: null,
    subject,
    damage: null,
    missingImage: null,
    ...own,
  });
  return {
    questions: [
      question({ text: single[0], options: single.slice(1), rightAnswers: [single[2]], explanation }),
      question({
        text: statement,
        options: [...TRUE_FALSE[language]],
        rightAnswers: [TRUE_FALSE[language][1]],
      }),
      question({
        kind: 'MULTIPLE_CHOICE',
        level: 'MEDIUM',
        text: multiple[0],
        options: multiple.slice(1),
        rightAnswers: [multiple[1], multiple[3]],
      }),
      question({ kind: 'TEXT', text: text[0], rightAnswers: text.slice(1) }),
      question({ kind: 'TEXT', level: 'HARD', text: symbol, rightAnswers: ['Co'], caseCounts: true }),
      question({
        kind: 'NUMBER',
        level: 'HARD',
        text: number,
        rightAnswers: [language === 'en' ? '9.8' : '9,8'],
        tolerances: [0.2],
        unit: 'm/s²',
      }),
      question({
        text: anyOne[0],
        options: anyOne.slice(1),
        rightAnswers: anyOne.slice(2, 4),
        anyOneRight: true,
        keepsOrder: true,
      }),
      question({ kind: 'ORDER', text: order[0], rightAnswers: order.slice(1) }),
      question({
        kind: 'MATCH',
        text: match,
        pairs: pairs.map(([left, right]) => ({ left, right })),
        spares: [spare],
      }),
      question({
        kind: 'GAPS',
        level: 'MEDIUM',
        text: gaps[0],
        gaps: [
          { kind: 'NUMBER', rightAnswers: ['100'], tolerances: [0], unit: '°C' },
          { kind: 'TEXT', rightAnswers: gaps.slice(1, 3) },
          { kind: 'LIST', options: gaps.slice(3), rightAnswers: [gaps[3]] },
        ],
      }),
      question({
        kind: 'GAPS',
        text: bank[0],
        gaps: bank.slice(1, 3).map((word) => ({ kind: 'BANK', rightAnswers: [word] })),
        spares: [bank[3]],
      }),
      question({
        passage: passage[0],
        text: passage[1],
        options: passage.slice(2),
        rightAnswers: [passage[2]],
      }),
    ],
    phrases: [{ ...entry, text: phrase }],
  };
}
