import type { DataSource, EntityManager, QueryRunner } from 'typeorm';

/** A transaction that outlasts the use case that works in it, so that something can be added before it commits. */
export class HeldTransaction {
  /** Stands in for the data source. Its first `transaction` begins this one, and from then on all it does is inside. */
  readonly db: DataSource;
  #runner: QueryRunner | null = null;

  constructor(
    private readonly source: DataSource,
    private readonly onBegin: (manager: EntityManager) => Promise<void>,
  ) {
    const current = (): EntityManager => this.#runner?.manager ?? source.manager;
    this.db = Object.create(source, {
      manager: { get: current },
      query: { get: () => current().query.bind(current()) },
      createQueryBuilder: { get: () => current().createQueryBuilder.bind(current()) },
      transaction: {
        value: async (...work: Parameters<EntityManager['transaction']>) =>
          (await this.begin()).transaction(...work),
      },
    }) as DataSource;
  }

  async begin(): Promise<EntityManager> {
    if (this.#runner) return this.#runner.manager;
    const runner = (this.#runner = this.source.createQueryRunner());
    await runner.startTransaction();
    await this.onBegin(runner.manager);
    return runner.manager;
  }

  async commit(): Promise<void> {
    await this.#runner?.commitTransaction();
  }

  /** Undoes whatever is not committed. */
  async end(): Promise<void> {
    const runner = this.#runner;
    this.#runner = null;
    // On a broken connection there is nothing left to undo.
    if (runner?.isTransactionActive) await runner.rollbackTransaction().catch(() => undefined);
    await runner?.release();
  }
}
