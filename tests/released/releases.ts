import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('.', import.meta.url));

export const releaseFiles = (version) => ({
  backup: join(FOLDER, version, 'school.backup'),
  schema: join(FOLDER, version, 'schema.graphql'),
});

export const keptVersions = () => readdirSync(FOLDER).filter((name) => /^\d/.test(name));

/** The breaks of the schema that the changelog owns up to since a release, in graphql-js's words. */
export function breaksSince(version) {
  const changelog = readFileSync(join(FOLDER, '../../CHANGELOG.md'), 'utf8');
  const [later, own] = changelog.split(`\n## ${version}\n`);
  if (own === undefined) throw new Error(`CHANGELOG.md has no release ${version}.`);
  return [...later.matchAll(/^- Schema: `(.+?)`/gm)].map(([, description]) => description);
}
