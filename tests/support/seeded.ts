export { seededRandom } from '../../api/platform/seeded-random.ts';
