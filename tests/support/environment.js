import { setFlagsFromString } from 'node:v8';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

// Each test file compiles the embedded database anew, and ends before optimising most of it would pay.
setFlagsFromString('--wasm-tiering-budget=200000000');

const BUILT_INS = `Array ArrayBuffer BigInt Boolean Buffer DataView Error Float64Array Function Int32Array JSON Map Math
  Number Object Promise Reflect RegExp Set String Symbol Uint8Array WeakMap isFinite isNaN parseFloat parseInt`;

/** Jest's global object is a proxy, so each `Math` or `Array` costs a trap. As constants they cost nothing. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS.split(/\s+/).join(', ')} } = globalThis;`, this.getVmContext());
  }
}
