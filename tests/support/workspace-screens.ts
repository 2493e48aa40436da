import { PAGE_GROUPS } from '../../game/text/admin/frame.ts';
import { share, teacherOf } from './classroom.ts';
import { importQuestions, numbered } from './marked-work.ts';
import { ask } from './teacher-world.ts';

export const adminPage = (name) => (tour) => tour.visit(`/admin/${name}`, '.admin-page');

const dialog = (page, selector) => async (tour) => {
  await adminPage(page)(tour);
  await tour.settle();
  await tour.press(selector, 'dialog');
};

const ADD = '.admin-header .primary:enabled';
const rowAction = (place) => `td > .row-actions > button:nth-of-type(${place})`;

async function sharing(tour) {
  const [owner, colleague] = [await teacherOf(tour.server), await teacherOf(tour.server)];
  const { subjectId } = await importQuestions(owner, numbered(1), { subject: 'Lent' });
  await share(owner, subjectId, [[colleague, true]]);
  await tour.visit('/admin/subjects?bank=PRIVATE&search=Lent', '.admin-table');
  await tour.press(rowAction(5), '.subject-shares select');
}

async function newLink(tour) {
  await adminPage('invitations')(tour);
  await tour.page.locator('main form input').fill('Mercè Vila');
  await tour.press('main form .primary', 'input[readonly]');
}

async function invitation(tour) {
  const { token } = await ask(tour.player, 'mutation { inviteTeacher(invitee: "Jordi") { token } }');
  await tour.visit(`/admin/invitation#${token}`, '.admin-gate form');
}

async function ownPassword(tour) {
  await tour.visit('/settings', '.preferences');
  await tour.press('.change-password', 'dialog');
}

/** Every page of the sidebar, and their dialogs. */
export const WORKSPACE_SCREENS = [
  ...Object.values(PAGE_GROUPS)
    .flat()
    .map((name) => ({ name: `admin-${name}`, open: adminPage(name) })),
  ...Object.entries({
    'subjects-form': dialog('subjects', ADD),
    'subjects-assign': dialog('subjects', rowAction(3)),
    'subjects-delete': dialog('subjects', rowAction(5)),
    'subjects-share': sharing,
    'invitations-link': newLink,
    'own-password': dialog('today', '.admin-user-name button'),
    'phrases-form': dialog('phrases', rowAction(1)),
    'players-role': dialog('players', rowAction(1)),
    'players-password': dialog('players', rowAction(2)),
    'monsters-form': dialog('monsters', rowAction(1)),
    'items-form': dialog('items', ADD),
  }).map(([name, open]) => ({ name: `admin-${name}`, open })),
  { name: 'admin-invitation', asVisitor: true, open: invitation },
  { name: 'settings-password', open: ownPassword },
];
