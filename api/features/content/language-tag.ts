/** A BCP 47 tag in its usual spelling, or null if it is not one. */
export function canonicalLanguage(tag: string): string | null {
  try {
    return new Intl.Locale(tag).toString();
  } catch {
    return null;
  }
}
