import assert from 'node:assert/strict';
import { clearLeftovers } from '../../api/features/content/leftovers.ts';
import { PASSWORD, TestPlayer } from '../support/player.ts';

const QUESTIONS = 2_000;
const IMPORT = 'mutation ($input: ImportInput!) { importFile(input: $input) { questions } }';

export const ADMIN = { ADMIN_NAME: 'Head', ADMIN_PASSWORD: PASSWORD };

/** An admin who imports banks, and remembers which were acknowledged. */
export class Importer {
  #admin = new TestPlayer();
  #banks = [];

  async signIn(server) {
    this.#admin.server = server;
    if (!this.#admin.cookie) await this.#admin.login(ADMIN.ADMIN_NAME);
  }

  async diskSpace() {
    return (await this.#admin.graphql('{ diskSpace { isLow } }')).diskSpace;
  }

  /** Like the admin's page, it never tries twice. Returns the time taken. */
  async importBank() {
    const bank = { name: `Bank ${this.#banks.length + 1}`, isAcknowledged: false };
    this.#banks.push(bank);
    const gift = Array.from(
      { length: QUESTIONS },
      (_, n) => `${bank.name}: what follows ${n}?{=${n + 1}~${n}}`,
    );
    const base64 = Buffer.from(gift.join('\n\n')).toString('base64');
    const startedAt = performance.now();
    try {
      await this.#admin.graphql(IMPORT, { input: { fileName: bank.name, subject: bank.name, base64 } });
      bank.isAcknowledged = true;
    } catch (error) {
      if (error.extensions && error.extensions.code !== 'SERVICE_UNAVAILABLE') throw error;
    }
    return performance.now() - startedAt;
  }

  /** Each bank is whole, or else is absent and was never acknowledged. */
  async audit(db) {
    await clearLeftovers(db);
    const outcomes = { whole: 0, absent: 0 };
    for (const { name, isAcknowledged } of this.#banks) {
      const [found] = await db.query(
        `SELECT (SELECT count(*)::int FROM imports WHERE file_name = $1) AS imports,
                (SELECT count(*)::int FROM subjects WHERE name = $1) AS subjects,
                (SELECT count(*)::int FROM questions WHERE starts_with(text, $1 || ':')) AS questions`,
        [name],
      );
      const copies = isAcknowledged || found.imports > 0 ? 1 : 0;
      assert.deepEqual(
        { name, ...found },
        { name, imports: copies, subjects: copies, questions: copies * QUESTIONS },
      );
      outcomes[copies ? 'whole' : 'absent']++;
    }
    return outcomes;
  }
}
