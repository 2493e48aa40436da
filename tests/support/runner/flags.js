// Optimising most of the embedded database would cost more than it gains in a run as short as a test.
export const SHORT_RUN = '--wasm-tiering-budget=200000000';
