// The words that announce an answer, a key or an explanation.

const RIGHT = '(?:correct(?:[ao]s?|es)?|bona|buena|v[aà]lida)';
const ONE = `(?:(?:correct|right) (?:answer|option|choice)|answer|ans|solution|key|(?:respuesta|resposta|opci[oó]n?) ${RIGHT}|respuesta|resposta|resp|rpta|rta|soluci[oó]n?|sol|clau|clave|correct[ao]?|réponse)`;
const MANY = `(?:(?:correct |right )?answers|answer (?:key|sheet)|solutions|keys|correcci[oó]n?|(?:respuestas|respostes|opcion(?:es|s))(?: ${RIGHT})|respuestas|respostes|solucion(?:es|s|ario?)|correct(?:as|es)|(?:clau|clave|plantilla|full|hoja|taula|tabla) de (?:respuestas|respostes|correcci[oó]n?|solucion(?:es|s)))`;
const DECORATION = '[^\\p{L}\\p{N}]{0,6}';

const ANSWER = new RegExp(
  `^${DECORATION}(?:(?:${ONE}|${MANY})(?:\\(e?s\\))?\\.?(?: ?(?::|=>?|->|→)|\\t| [-–—] )|` +
    `(?:(?:the|la|les|las) )?(?:${ONE}|${MANY}) (?:is|are|[eé]s|s[oó]n)(?: ?:|(?= .{1,40}$))|` +
    `r ?(?::|/+\\.?|\\.-)|(?:sol|resp|rta|ans)\\.|(?:${ONE}|r)[.=)]? ?(?=(?<!\\p{L})\\(?[a-j]\\)?\\.?$))\\s*`,
  'iu',
);
const ANSWER_INSIDE = new RegExp(`(?<=\\s)[([]?(?:${ONE}|${MANY}|r) ?:\\s*\\S`, 'iu');
const KEY_HEADING = new RegExp(
  `^${DECORATION}(?:(${MANY})|${ONE})(?: (?:\\(|(?:del?|to|for|a|al|and|i|y|amb|con|with) )[^:.?\\d]{1,40}\\d?\\)?)?(?: ?[:.–—-]\\s*|\\s+(?=\\d)|${DECORATION}$)`,
  'iu',
);
const EXPLANATION = new RegExp(
  `^${DECORATION}(?:feedback|explanation|rationale|reason|why|explicaci[oó]n?|retroalimentaci[oó]n?|justificaci[oó]n?|comentario?) ?:\\s*`,
  'iu',
);

/** Where the answer begins in a line such as `Resposta: b`, or 0. */
export const answerCueLength = (text: string): number => ANSWER.exec(text)?.[0].length ?? 0;

/** Where a cue stands after other words, or -1. */
export const answerCueInside = (text: string): number =>
  text.includes(':') ? text.search(ANSWER_INSIDE) : -1;

export const explanationCueLength = (text: string): number => EXPLANATION.exec(text)?.[0].length ?? 0;

export function keyHeadingIn(text: string): { length: number; isPlural: boolean } | null {
  const [whole, plural] = KEY_HEADING.exec(text) ?? [];
  return whole ? { length: whole.length, isPlural: Boolean(plural) } : null;
}

export const announcesOptions = (text: string): boolean =>
  /^(?:options|choices|answers|opcion(?:s|es)|alternativ[ae]s|respostes|respuestas|(?:select|choose) one(?: or more)?|(?:seleccione|selecciona|trieu-ne|tria'n) una(?: o m[aáé]s)?) ?:$/i.test(
    text,
  );
