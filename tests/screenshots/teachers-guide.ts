import sharp from 'sharp';
import { addDemoGroup } from '../../api/cli/demo/demo-group.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { classroomNetwork, meetWarning } from '../support/classroom-network.ts';
import { Sandbox } from '../support/process.ts';
import { demoClassOf } from '../support/screens.ts';

/** The README's picture: a subject that the demo's class has played, with one question in the editor. */
export const WORKSPACE = {
  name: 'workspace',
  async open(tour) {
    await demoClassOf(tour);
    const [{ id, subject_id: subjectId }] = await tour.server.db.query(
      `SELECT id, subject_id FROM questions
       WHERE language = lower($1) AND text LIKE '%²%' AND key LIKE '%math%' AND image_id IS NULL
       ORDER BY sequence DESC LIMIT 1`,
      [tour.locale],
    );
    await tour.visit(`/admin/questions?subject=${subjectId}&edit=${id}`, '.writing-tools');
  },
};

/** The demo's simulated class, as a teacher sees it. These come last: the tour's player stops being an admin. */
const asTeacher = (addressOf, selector) => async (tour) => {
  const { server, player, page } = tour;
  await server.db.query(`UPDATE players SET role = 'TEACHER' WHERE id = $1`, [player.account.id]);
  // Today shows the browser's date beside the server's due dates.
  await page.clock.setSystemTime(server.clock.now());
  await page.goto(addressOf(await demoClassOf(tour)));
  await tour.see(selector);
};

const tab = (path, selector) => asTeacher((classId) => `/admin/classes/${classId}/${path}`, selector);

async function projector(tour) {
  await tour.player.graphql('mutation ($id: ID!) { setClassOpen(id: $id, isOpen: true) { id } }', {
    id: await demoClassOf(tour),
  });
  await tab('pupils', '.code-bar .admin-note')(tour);
  await tour.press('.code-bar .primary', '.join-projector .qr-code');
}

const TEST = `Fractions: a warm-up

1. What is 1/2 + 1/4?
a) 3/4 *
b) 2/6
c) 1/8
d) 2/4

2. Simplify 6/8.
a) 2/3
b) 3/4 *
c) 1/2
d) 6/4

3. Which fraction is the largest?
a) 1/3
b) 1/4
c) 1/2
d) 1/5

4. What is 2/3 of 12?  8`;

async function pastedTest(tour) {
  await asTeacher(() => '/admin/paste', '.paste-box')(tour);
  await tour.page.locator('.paste-box textarea').fill(TEST);
  await tour.see('.read-key');
}

/** The demo's group joins here, so that Today has marks to show. */
async function results(tour) {
  const { server, player, locale } = tour;
  await addDemoGroup({ ...server, entropy: systemEntropy }, player.account.name, locale);
  const [{ id, class_id: classId }] = await server.db.query(
    `SELECT id, class_id FROM assignments WHERE mode = 'ONCE_EACH' ORDER BY due_at DESC LIMIT 1`,
  );
  await asTeacher(() => `/admin/classes/${classId}/results/${id}`, '.results-grid')(tour);
}

export const TEACHERS_GUIDE = [
  { name: 'teacher-paste', open: pastedTest },
  { name: 'teacher-results', open: results },
  { name: 'teacher-today', open: asTeacher(() => '/admin', '.today-section table') },
  { name: 'teacher-code', open: projector },
  { name: 'teacher-live', open: tab('live', '.live-pupils') },
  { name: 'teacher-class-report', open: tab('reports', '.heat-map') },
  { name: 'teacher-question-report', open: tab('reports?view=questions', '.report-questions') },
];

/** What a teacher's browser says of the server's own certificate. It needs the built server, and so no tour. */
export async function shootWarning(path) {
  const sandbox = new Sandbox();
  try {
    const { browser, site } = await classroomNetwork(sandbox);
    const page = await browser.newPage({ locale: 'en', viewport: { width: 800, height: 640 } });
    await meetWarning(page, () => page.goto(`http://${site}/admin`));
    await sharp(await page.screenshot()).toFile(path);
  } finally {
    await sandbox.close();
  }
}
