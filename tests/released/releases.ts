import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('.', import.meta.url));

export const releaseFiles = (version) => ({
  backup: join(FOLDER, version, 'school.backup'),
  schema: join(FOLDER, version, 'schema.graphql'),
});

export const keptVersions = () => readdirSync(FOLDER).filter((name) => /^\d/.test(name));
