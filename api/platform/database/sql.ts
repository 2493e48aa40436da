/** A statement, or a part of one, with its values kept apart from its text. */
export class Sql {
  constructor(
    readonly pieces: readonly string[],
    readonly values: readonly unknown[],
  ) {}
}

/** Each `${value}` becomes a parameter, unless it is itself `Sql`. */
export const sql = (pieces: TemplateStringsArray, ...values: unknown[]): Sql => new Sql(pieces, values);

/** For the code's own words, such as a column's name. Never for input. */
export const verbatim = (text: string): Sql => new Sql([text], []);

export const commaSeparated = (parts: Sql[]): Sql =>
  new Sql(parts.map((_, index) => (index === 0 ? '' : ', ')).concat(''), parts);

export interface Statement {
  text: string;
  values: unknown[];
}

export function toStatement(whole: Sql): Statement {
  const statement: Statement = { text: '', values: [] };
  function append({ pieces, values }: Sql): void {
    pieces.forEach((piece, index) => {
      statement.text += piece;
      if (index === values.length) return;
      const value = values[index];
      if (value instanceof Sql) append(value);
      else statement.text += `$${statement.values.push(value)}`;
    });
  }
  append(whole);
  return statement;
}
