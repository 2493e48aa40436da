/** A call of `work` as text for a page to run. tsx wraps every named function in a helper that the page lacks. */
export const pageScript = (work) => `((__name) => (${work})())((named) => named)`;
