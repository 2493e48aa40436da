import { setFlagsFromString } from 'node:v8';

/** Set here and not on the command line, which an installed command has no say in. */
export function tuneHeap(): void {
  // Left to itself on a machine with memory to spare, V8 lets the heap reach four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  // V8 takes requests that wait together for long-lived objects, and then keeps them all until a full collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
