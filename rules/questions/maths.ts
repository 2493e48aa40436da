export interface Formula {
  /** As written, with its delimiters. */
  source: string;
  tex: string;
}

const FORMULA = /(\\\(.+?\\\)|\$\$.+?\$\$)/s;

/** Parts a text into words and the formulas between `\(` and `\)`, or `$$` and `$$`. */
export const splitMaths = (text: string): (string | Formula)[] =>
  text
    .split(FORMULA)
    .map((source, index) => (index % 2 === 0 ? source : { source, tex: source.slice(2, -2) }));
