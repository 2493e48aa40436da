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
    number: 'Quina és l’acceleració de la gravetat a la Terra, en m/s²?',
    phrase: 'El drac dorm sota la muntanya.',
  },
  es: {
    subject: 'Ciencias',
    single: ['¿Qué planeta está más cerca del Sol?', 'Venus', 'Mercurio', 'Marte', 'Júpiter'],
    explanation: 'Mercurio es el primer planeta, y Venus el segundo.',
    multiple: ['¿Cuáles de estos animales son mamíferos?', 'Delfín', 'Tiburón', 'Murciélago', 'Pingüino'],
    statement: 'La Luna es una estrella.',
    text: ['¿Qué gas necesitamos para respirar?', 'oxígeno', 'O2'],
    number: '¿Cuál es la aceleración de la gravedad en la Tierra, en m/s²?',
    phrase: 'El dragón duerme bajo la montaña.',
  },
  en: {
    subject: 'Science',
    single: ['Which planet is closest to the Sun?', 'Venus', 'Mercury', 'Mars', 'Jupiter'],
    explanation: 'Mercury is the first planet, and Venus the second.',
    multiple: ['Which of these animals are mammals?', 'Dolphin', 'Shark', 'Bat', 'Penguin'],
    statement: 'The Moon is a star.',
    text: ['Which gas do we need to breathe?', 'oxygen', 'O2'],
    number: 'What is the acceleration of gravity on Earth, in m/s²?',
    phrase: 'The dragon sleeps under the mountain.',
  },
} as const;

/** One example of each kind of entry, to be overwritten. */
export function templateBank(language: ReadOptions['reasonsIn']): Bank {
  const { subject, single, explanation, multiple, statement, text, number, phrase } = EXAMPLES[language];
  const entry = { level: 'EASY', language, image: null } as const;
  const question = (
    own: Pick<BankQuestion, 'text' | 'rightAnswers'> & Partial<BankQuestion>,
  ): BankQuestion => ({
    ...entry,
    kind: 'SINGLE_CHOICE',
    formatted: false,
    options: [],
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
      question({ kind: 'NUMBER', level: 'HARD', text: number, rightAnswers: ['9.8'], tolerances: [0.2] }),
    ],
    phrases: [{ ...entry, text: phrase }],
  };
}
