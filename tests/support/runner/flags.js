// Optimising most of the embedded database would cost more than it gains in a run as short as a test.
export const SHORT_RUN = '--wasm-tiering-budget=200000000';

// A command that a test starts lives for seconds, and would end before optimising its JavaScript had paid.
export const SHORT_PROCESS = [SHORT_RUN, '--no-opt'];
