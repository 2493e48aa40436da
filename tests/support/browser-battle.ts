import assert from 'node:assert/strict';

/** A battle as a player sees it in English: by role and name. */
export class BattlePage {
  constructor(page, server) {
    Object.assign(this, { page, server });
    this.scroll = page.getByRole('region', { name: 'Question' });
    this.options = page.getByRole('radiogroup');
    this.spells = page.getByRole('group', { name: 'Spellbook' }).getByRole('button');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  meterAt(name, value) {
    return this.page
      .getByRole('meter', { name })
      .and(this.page.locator(`[aria-valuenow="${value}"]`))
      .waitFor();
  }

  async row() {
    await this.page.waitForURL(/\/battle\?id=/);
    const id = new URL(this.page.url()).searchParams.get('id');
    return (await this.server.db.query('SELECT * FROM battles WHERE id = $1', [id]))[0];
  }

  /** The open question, with its key from the database. */
  async card() {
    await this.options.waitFor();
    return (await this.row()).scroll.spell.card;
  }

  optionTexts() {
    return this.options.locator('.wording').allTextContents();
  }

  async select(isRight) {
    const { rightAnswers } = (await this.card()).body;
    const index = (await this.optionTexts()).findIndex((text) => rightAnswers.includes(text) === isRight);
    await this.options.getByRole('radio').nth(index).check();
  }

  async answer(isRight) {
    await this.select(isRight);
    await this.button('Cast spell').click();
    await this.scroll.getByRole('heading', { name: isRight ? 'Right!' : 'Wrong' }).waitFor();
  }

  /** Gives the same kind of answer until the battle ends, and returns its row. */
  async playOut(isRight) {
    for (let questions = 0; questions < 50; questions++) {
      await this.answer(isRight);
      if (await this.button('See score').isVisible()) break;
      await this.spells.first().click();
    }
    const row = await this.row();
    assert.equal(row.outcome, isRight ? 'WON' : 'LOST');
    return row;
  }
}
