/** Short enough to leave layouts alone, and an element that the game never makes itself. */
export const MARKUP = '<tt>';

const text = (column) => `NEW.${column} := '${MARKUP}' || NEW.${column};`;
const list = (field) =>
  `IF NEW.body ? 'options' THEN
     NEW.body := jsonb_set(NEW.body, '{${field}}',
       (SELECT jsonb_agg('${MARKUP}' || item) FROM jsonb_array_elements_text(NEW.body -> '${field}') item));
   END IF;`;

const MARKINGS = {
  players: text('name'),
  classes: text('name'),
  assignments: text('title'),
  subjects: text('name'),
  questions: [text('text'), text('explanation'), list('options'), list('rightAnswers')].join(' '),
  monsters: `NEW.names := (SELECT jsonb_object_agg(key, '${MARKUP}' || value) FROM jsonb_each_text(NEW.names));`,
};

/** Puts markup before what people write, in the rows that exist and in those to come, however they are made. */
export async function markUpEverything(db) {
  for (const [table, marking] of Object.entries(MARKINGS))
    for (const statement of [
      `CREATE FUNCTION mark_${table}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${marking} RETURN NEW; END $$`,
      `CREATE TRIGGER mark BEFORE INSERT OR UPDATE OF id ON ${table} FOR EACH ROW EXECUTE FUNCTION mark_${table}()`,
      `UPDATE ${table} SET id = id`,
    ])
      await db.query(statement);
}

/** Whether the page shows the markup as text, and whether any became an element. */
export const markupIn = (page) =>
  page.evaluate(
    (markup) => ({
      isText: document.body.textContent.includes(markup),
      isElement: document.querySelector(markup.slice(1, -1)) !== null,
    }),
    MARKUP,
  );
