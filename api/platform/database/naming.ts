import { DefaultNamingStrategy } from 'typeorm';

/** Columns in snake case, so that a person's queries need no quotes. */
export class SnakeCaseNaming extends DefaultNamingStrategy {
  override columnName(propertyName: string): string {
    return propertyName.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  }
}
