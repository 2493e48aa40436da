import { DefaultNamingStrategy } from 'typeorm';

export const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const columnNames = new Map<string, string>();

/** An entity's properties under the names of their columns, for `jsonb_populate_record`. */
export function asColumns(...parts: object[]): object {
  const row: Record<string, unknown> = {};
  for (const part of parts)
    for (const [name, value] of Object.entries(part)) {
      if (!columnNames.has(name)) columnNames.set(name, snakeCase(name));
      row[columnNames.get(name) ?? name] = value;
    }
  return row;
}

/** Columns in snake case, so that a person's queries need no quotes. */
export class SnakeCaseNaming extends DefaultNamingStrategy {
  override columnName(propertyName: string): string {
    return snakeCase(propertyName);
  }
}
