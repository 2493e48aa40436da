import { excerpt, type Reason } from '../reasons.ts';

export const partlyRight = (answers: string): Reason => ({
  ca: `A Moodle, «${excerpt(answers)}» val una part de la nota. Aquí compta com a incorrecta.`,
  es: `En Moodle, «${excerpt(answers)}» vale parte de la nota. Aquí cuenta como incorrecta.`,
  en: `In Moodle, “${excerpt(answers)}” earns part of the marks. Here it counts as wrong.`,
});

export const overruled = (right: string, wrong: string): Reason => ({
  ca: `«${excerpt(right)}» no s’accepta mai, com a Moodle: «${excerpt(wrong)}» va abans, la inclou i val menys. Si és correcta, posa-la primer.`,
  es: `«${excerpt(right)}» no se acepta nunca, como en Moodle: «${excerpt(wrong)}» va antes, la incluye y vale menos. Si es correcta, ponla primero.`,
  en: `“${excerpt(right)}” is never accepted, as in Moodle: “${excerpt(wrong)}” comes first, covers it and is worth less. If it is right, put it first.`,
});

export const narrowed = (right: string): Reason => ({
  ca: `Una resposta que val menys va abans de «${excerpt(right)}» i cau dins el seu marge. Com a Moodle, només se n’accepta la resta.`,
  es: `Una respuesta que vale menos va antes de «${excerpt(right)}» y cae dentro de su margen. Como en Moodle, solo se acepta el resto.`,
  en: `An answer worth less comes before “${excerpt(right)}” and falls within its margin. As in Moodle, only the rest of it is accepted.`,
});

export const keyWithEntity = (key: string): Reason => ({
  ca: `La resposta «${excerpt(key)}» s’ha d’escriure així mateix, com a Moodle. Si el codi HTML hi és per error, corregeix-la.`,
  es: `La respuesta «${excerpt(key)}» debe escribirse tal cual, como en Moodle. Si el código HTML está por error, corrígela.`,
  en: `The answer “${excerpt(key)}” must be typed just so, as in Moodle. If its HTML code is a mistake, correct it.`,
});

export const tooManyAnswers = (limit: number): Reason => ({
  ca: `Té més de ${limit} respostes amb valors diferents. Treu-ne les incorrectes.`,
  es: `Tiene más de ${limit} respuestas con valores distintos. Quita las incorrectas.`,
  en: `It has more than ${limit} answers of differing worth. Remove the wrong ones.`,
});

export const ANY_NUMBER: Reason = {
  ca: 'Dona per bo qualsevol nombre (*), i per tant no té resposta correcta.',
  es: 'Da por bueno cualquier número (*), así que no tiene respuesta correcta.',
  en: 'It takes any number (*) as right, so it has no right answer.',
};

export const onlyUnit = (unit: string, others: string): Reason => ({
  ca: `Es respon en «${excerpt(unit)}», que es mostra al costat del camp. Moodle també admet «${excerpt(others)}»; aquí es demana de nou el nombre, sense penalitzar.`,
  es: `Se responde en «${excerpt(unit)}», que se muestra junto al campo. Moodle también admite «${excerpt(others)}»; aquí se pide de nuevo el número, sin penalizar.`,
  en: `It is answered in “${excerpt(unit)}”, which stands beside the field. Moodle also takes “${excerpt(others)}”; here the number is asked for again, at no cost.`,
});

export const unitShown = (unit: string): Reason => ({
  ca: `Moodle també puntua la unitat. Aquí «${excerpt(unit)}» es mostra al costat del camp, i només compta el nombre.`,
  es: `Moodle también puntúa la unidad. Aquí «${excerpt(unit)}» se muestra junto al campo, y solo cuenta el número.`,
  en: `Moodle also marks the unit. Here “${excerpt(unit)}” stands beside the field, and only the number counts.`,
});

export const WORDLESS: Reason = {
  ca: 'L’enunciat no té paraules, i s’hi posa només «?».',
  es: 'El enunciado no tiene palabras, y se le pone solo «?».',
  en: 'The question’s text has no words, and is given just “?”.',
};

export const NO_GAPS: Reason = {
  ca: 'És una pregunta amb buits, però el text no en té cap de ben escrit.',
  es: 'Es una pregunta con huecos, pero su texto no tiene ninguno bien escrito.',
  en: 'It is a question with gaps, but its text has none that is properly written.',
};

export const brokenGap = (gap: string): Reason => ({
  ca: `El buit «${excerpt(gap)}» no es tanca amb }, o és d’un tipus que no es pot jugar.`,
  es: `El hueco «${excerpt(gap)}» no se cierra con }, o es de un tipo que no se puede jugar.`,
  en: `The gap “${excerpt(gap)}” is not closed with }, or is of a type that cannot be played.`,
});

export const gapWithoutChoice = (number: string): Reason => ({
  ca: `El buit [[${excerpt(number)}]] no té cap opció amb aquest número.`,
  es: `El hueco [[${excerpt(number)}]] no tiene ninguna opción con ese número.`,
  en: `The gap [[${excerpt(number)}]] has no choice of that number.`,
});

export const NOT_FOR_A_GAP: Reason = {
  ca: 'Un buit no pot ser d’aparellar ni d’ordenar. Fes-ne una pregunta a part.',
  es: 'Un hueco no puede ser de emparejar ni de ordenar. Haz con él una pregunta aparte.',
  en: 'A gap cannot hold pairs or items to order. Make that a question of its own.',
};

export const TICK_BOXES: Reason = {
  ca: 'Un buit té caselles per marcar. Cada casella es pregunta com a cert o fals.',
  es: 'Un hueco tiene casillas para marcar. Cada casilla se pregunta como verdadero o falso.',
  en: 'A gap has boxes to tick. Each box is asked as true or false.',
};

export const GROUPS_JOINED: Reason = {
  ca: 'Les paraules de diversos grups s’ofereixen juntes. Comprova que a cada buit només n’hi va una.',
  es: 'Las palabras de varios grupos se ofrecen juntas. Comprueba que en cada hueco solo encaja una.',
  en: 'The words of several groups are offered together. Check that only one fits each gap.',
};

export const pairWithoutArrow = (row: string): Reason => ({
  ca: `A la parella «${excerpt(row)}» li falta la fletxa ->.`,
  es: `A la pareja «${excerpt(row)}» le falta la flecha ->.`,
  en: `The pair “${excerpt(row)}” lacks its arrow, ->.`,
});

export const tooManyElements = (limit: number): Reason => ({
  ca: `L’XML d’aquesta pregunta passa del límit de ${limit} etiquetes. Treu-ne els fitxers i les pistes que no calguin.`,
  es: `El XML de esta pregunta pasa del límite de ${limit} etiquetas. Quita los archivos y las pistas que no hagan falta.`,
  en: `This question’s XML is past the limit of ${limit} tags. Remove the files and hints that it does not need.`,
});

export function passageOf(text: string, lines: number[]): Reason {
  const [start, count, first, last] = [excerpt(text), lines.length, lines[0], lines.at(-1)];
  return count === 1
    ? {
        ca: `«${start}» es mostra com a text de lectura de la pregunta de la línia ${first}.`,
        es: `«${start}» se muestra como texto de lectura de la pregunta de la línea ${first}.`,
        en: `“${start}” is shown as the passage of the question on line ${first}.`,
      }
    : {
        ca: `«${start}» es mostra com a text de lectura de les ${count} preguntes de les línies ${first} a ${last}.`,
        es: `«${start}» se muestra como texto de lectura de las ${count} preguntas de las líneas ${first} a ${last}.`,
        en: `“${start}” is shown as the passage of the ${count} questions on lines ${first} to ${last}.`,
      };
}
