// Stands for @jest/globals, which only Jest's own runner can supply.
export const { afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test } = globalThis;
