import { addTeacher, classOf, teacherOf } from './classroom.ts';
import { schoolSheet } from './roster.ts';

const LIST = '1. Puig, Anna\n2. Roca, Pau\n3. Roca, Pau\n4. Fernández i Rodríguez, Maria Montserrat';

async function roll(tour) {
  const { id } = await classOf(tour.server, { teacher: tour.player, pupils: 3 });
  await tour.visit(`/admin/classes/${id}/pupils`, '.code-bar .admin-note');
}

const fromRoll = (selector, thenSee) => (tour) => roll(tour).then(() => tour.press(selector, thenSee));

async function pastedList(tour) {
  await fromRoll('.paste-list', 'textarea')(tour);
  await tour.page.locator('textarea').fill(LIST);
  await tour.press('.admin-form .primary', '.listed-pupils');
}

async function previewedSheet(tour) {
  await tour.visit('/admin/classes/roster', '.roster-step :is(textarea, .admin-table)');
  // The tab keeps the sheet from an earlier visit.
  if (await tour.page.locator('.admin-table').count()) return;
  await tour.page
    .locator('textarea')
    .fill(`Nom;Cognoms;Grup;RALC\nLaia;Puig de la Torre;1r A;A01\nIu;Mas;1r B;A02\nOna;Pi;;A03`);
  await tour.press('.check-sheet', '.roster-step .admin-table');
}

async function groupDialog(tour) {
  await tour.player.graphql('mutation ($list: String!) { importRoster(list: $list) { created } }', {
    list: schoolSheet(3),
  });
  await roll(tour);
  await tour.press('.add-group', 'dialog');
}

async function join(tour) {
  const { code } = await classOf(tour.server, { teacher: tour.player });
  await tour.visit(`/join/${code}`, '.join-form strong');
}

async function teachers(tour) {
  const { id } = await classOf(tour.server, { teacher: tour.player });
  await addTeacher(tour.player, id, await teacherOf(tour.server));
  await teacherOf(tour.server);
  await tour.visit(`/admin/classes/${id}/pupils`, '.code-bar .admin-note');
  await tour.press('button :text-matches("^(Teachers|Docents|Docentes)$")', 'dialog select');
}

export const CLASS_SCREENS = [
  { name: 'join', asVisitor: true, open: join },
  { name: 'class-pupils', open: roll },
  { name: 'class-all', open: (tour) => roll(tour).then(() => tour.visit('/admin/classes', '.admin-table')) },
  { name: 'class-pupil-form', open: fromRoll('.row-actions button', 'dialog') },
  { name: 'class-projector', open: fromRoll('.code-bar .primary', '.join-projector .qr-code') },
  { name: 'class-teachers', open: teachers },
  { name: 'class-add-group', open: groupDialog },
  { name: 'class-roster', open: previewedSheet },
  { name: 'class-list', open: pastedList },
  {
    name: 'class-cards',
    open: (tour) => pastedList(tour).then(() => tour.press('.admin-form .primary', '.sign-in-cards')),
  },
];
