import Sequencer from '@jest/test-sequencer';

// In a fresh clone Jest takes a short file for a quick one, and would leave these to run alone at the end.
const SLOW = /tests.(faults|browser.accessibility|process.(admin|backup))/;

export default class SlowFirst extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).sort((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
}
