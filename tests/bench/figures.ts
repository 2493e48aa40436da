export const rounded = (value) => Number(value.toFixed(2));

export const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
