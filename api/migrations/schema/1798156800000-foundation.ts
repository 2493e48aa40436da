import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
CREATE TABLE players (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  name text NOT NULL,
  name_key text NOT NULL,
  avatar text,
  is_guest boolean NOT NULL,
  password_hash text,
  created_at timestamptz NOT NULL,
  CONSTRAINT "PK_de22b8fdeee0c33ab55ae71da3b" PRIMARY KEY (id)
);
CREATE UNIQUE INDEX players_account_name ON players (name_key) WHERE NOT is_guest;
CREATE TABLE battles (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  player_id uuid NOT NULL,
  kind text NOT NULL,
  locale text NOT NULL,
  level text NOT NULL,
  subjects jsonb NOT NULL,
  settings jsonb NOT NULL,
  lineup jsonb NOT NULL,
  turn integer NOT NULL,
  outcome text NOT NULL,
  score integer NOT NULL,
  streak integer NOT NULL,
  health integer NOT NULL,
  mana integer NOT NULL,
  spellbook jsonb NOT NULL,
  asked_ids jsonb NOT NULL,
  open_question_id uuid,
  scroll jsonb,
  time_left_ms integer,
  time_banked_ms integer NOT NULL,
  last_question_id uuid,
  last_answer_ms integer,
  last_result jsonb,
  last_step jsonb,
  client_id text,
  started_at timestamptz NOT NULL,
  saved_at timestamptz NOT NULL,
  CONSTRAINT "PK_23c1704905b19ad7f8b957ac916" PRIMARY KEY (id)
);
CREATE INDEX "IDX_5d321442738512604e4deeccd8" ON battles (player_id);
CREATE UNIQUE INDEX battles_one_unfinished ON battles (player_id, kind) WHERE outcome = 'PLAYING';
CREATE TABLE answers (
  battle_id uuid NOT NULL,
  player_id uuid NOT NULL,
  turn integer NOT NULL,
  question_id uuid NOT NULL,
  question_text text NOT NULL,
  given jsonb NOT NULL,
  verdict text NOT NULL,
  took_ms integer NOT NULL,
  points integer NOT NULL,
  after_pause boolean NOT NULL,
  answered_at timestamptz NOT NULL,
  CONSTRAINT "PK_d16be6d07079ebd4f451dcbbe2d" PRIMARY KEY (battle_id, turn)
);
CREATE INDEX "IDX_d432f3b8472a4579de8a7e6927" ON answers (player_id);
CREATE INDEX "IDX_677120094cf6d3f12df0b9dc5d" ON answers (question_id);
CREATE TABLE attempt_counters (
  key text NOT NULL,
  attempts integer NOT NULL,
  resets_at timestamptz NOT NULL,
  CONSTRAINT "PK_02a349cf172a0c5a28010135949" PRIMARY KEY (key)
);
CREATE TABLE blocked_words (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  key text,
  word text NOT NULL,
  CONSTRAINT "UQ_6f76d035552891374bbbb23023f" UNIQUE (key),
  CONSTRAINT "PK_70c77899a42da1f3ce3bfc82aa7" PRIMARY KEY (id)
);
CREATE TABLE content_migrations (
  name text NOT NULL,
  sequence SERIAL NOT NULL,
  applied_at timestamptz NOT NULL,
  changes jsonb NOT NULL,
  CONSTRAINT "PK_44682e4b455d71e4a86bbb25d58" PRIMARY KEY (name)
);
CREATE TABLE images (
  id text NOT NULL,
  webp bytea NOT NULL,
  CONSTRAINT "PK_1fe148074c6a1a91b63cb9ee3c9" PRIMARY KEY (id)
);
CREATE TABLE inventory (
  battle_id uuid NOT NULL,
  player_id uuid NOT NULL,
  item_id uuid NOT NULL,
  kind text NOT NULL,
  strength integer NOT NULL,
  count integer NOT NULL,
  CONSTRAINT "PK_818d19e5f2cb2b3b909665d39f8" PRIMARY KEY (battle_id, item_id)
);
CREATE INDEX "IDX_3035ce189ae7793e0dca6db9bb" ON inventory (player_id);
CREATE TABLE items (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  key text,
  kind text NOT NULL,
  strength integer NOT NULL,
  CONSTRAINT "UQ_466658c28870c3ddd4cc2321393" UNIQUE (key),
  CONSTRAINT "PK_ba5885359424c15ca6b9e79bcf6" PRIMARY KEY (id)
);
CREATE TABLE logins (
  token_hash text NOT NULL,
  player_id uuid NOT NULL,
  expires_at timestamptz NOT NULL,
  CONSTRAINT "PK_de3af73ec2f44df73b4ba025493" PRIMARY KEY (token_hash)
);
CREATE INDEX "IDX_9e4f3a52ce03fed1fe4e306780" ON logins (player_id);
CREATE TABLE monsters (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  key text,
  names jsonb NOT NULL,
  look text NOT NULL,
  health integer NOT NULL,
  damage integer NOT NULL,
  position integer NOT NULL,
  drops jsonb NOT NULL,
  CONSTRAINT "UQ_67e9b6808139d2596a52c580752" UNIQUE (key),
  CONSTRAINT "PK_54abad06b2131c35078519e9e19" PRIMARY KEY (id)
);
CREATE TABLE phrases (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  key text,
  text text NOT NULL,
  level text NOT NULL,
  language text NOT NULL,
  image_id text,
  image_alt text,
  CONSTRAINT "UQ_cc6be72134403074b82cbc30363" UNIQUE (key),
  CONSTRAINT "PK_f7ffbe7963e64d31d215f4126e0" PRIMARY KEY (id)
);
CREATE INDEX "IDX_e02f4c20e241d062233d054e17" ON phrases (language, level);
CREATE TABLE player_monsters (
  battle_id uuid NOT NULL,
  player_id uuid NOT NULL,
  position integer NOT NULL,
  monster_id uuid NOT NULL,
  health integer NOT NULL,
  beaten boolean NOT NULL,
  CONSTRAINT "PK_1eb53988f2f459ec090c168ab02" PRIMARY KEY (battle_id, position)
);
CREATE INDEX "IDX_7051d7ad77ecf458763a5c034d" ON player_monsters (player_id);
CREATE TABLE subjects (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  key text,
  name text NOT NULL,
  language text NOT NULL,
  CONSTRAINT "UQ_620e60b96319bb82e36e5116883" UNIQUE (key),
  CONSTRAINT "UQ_a661294887569e3895f04b599d8" UNIQUE (id, language),
  CONSTRAINT "PK_1a023685ac2b051b4e557b0b280" PRIMARY KEY (id)
);
CREATE TABLE questions (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  key text,
  subject_id uuid NOT NULL,
  language text NOT NULL,
  level text NOT NULL,
  kind text NOT NULL,
  text text NOT NULL,
  options jsonb NOT NULL,
  right_answers jsonb NOT NULL,
  explanation text,
  damage integer,
  image_id text,
  image_alt text,
  CONSTRAINT "UQ_34481659a095bfc757507110432" UNIQUE (key),
  CONSTRAINT "PK_08a6d4b0f49ff300bf3a0ca60ac" PRIMARY KEY (id)
);
CREATE INDEX "IDX_bd99af1b9d2b295d46493d020c" ON questions (subject_id, level);
CREATE TABLE scores (
  id SERIAL NOT NULL,
  player_id uuid NOT NULL,
  game text NOT NULL,
  play_id uuid NOT NULL,
  level text NOT NULL,
  points integer NOT NULL,
  details jsonb NOT NULL,
  recorded_at timestamptz NOT NULL,
  CONSTRAINT "UQ_be2ce339c70f4b2852a03409450" UNIQUE (game, play_id),
  CONSTRAINT "PK_c36917e6f26293b91d04b8fd521" PRIMARY KEY (id)
);
CREATE INDEX "IDX_05c455d55e1db448a683f523c1" ON scores (player_id);
CREATE INDEX "IDX_8abac10bbb88193f4b2ef54340" ON scores (game, level, player_id, points);
ALTER TABLE battles ADD CONSTRAINT "FK_5d321442738512604e4deeccd8f"
  FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE answers ADD CONSTRAINT "FK_26b4a8f48b096d859a7998c2e5c"
  FOREIGN KEY (battle_id) REFERENCES battles(id) ON DELETE CASCADE;
ALTER TABLE answers ADD CONSTRAINT "FK_d432f3b8472a4579de8a7e69279"
  FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE inventory ADD CONSTRAINT "FK_c569b13592d43be7fdfbbfaf798"
  FOREIGN KEY (battle_id) REFERENCES battles(id) ON DELETE CASCADE;
ALTER TABLE inventory ADD CONSTRAINT "FK_3035ce189ae7793e0dca6db9bb2"
  FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE logins ADD CONSTRAINT "FK_9e4f3a52ce03fed1fe4e3067805"
  FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE phrases ADD CONSTRAINT "FK_4f80cec246096f0c5202781ee7c"
  FOREIGN KEY (image_id) REFERENCES images(id);
ALTER TABLE player_monsters ADD CONSTRAINT "FK_92f90a7e5f4da8b395bf81071bc"
  FOREIGN KEY (battle_id) REFERENCES battles(id) ON DELETE CASCADE;
ALTER TABLE player_monsters ADD CONSTRAINT "FK_7051d7ad77ecf458763a5c034d0"
  FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE questions ADD CONSTRAINT "FK_c3a97cface66e060976f19bb9a6"
  FOREIGN KEY (image_id) REFERENCES images(id);
ALTER TABLE questions ADD CONSTRAINT "FK_b0cacc693b75df2d2a4b89512bf"
  FOREIGN KEY (subject_id, language) REFERENCES subjects(id,language) ON UPDATE CASCADE;
ALTER TABLE scores ADD CONSTRAINT "FK_05c455d55e1db448a683f523c13"
  FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
`;

export class Foundation implements MigrationInterface {
  name = 'Foundation1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP TABLE players, battles, answers, attempt_counters, blocked_words, content_migrations,
      images, inventory, items, logins, monsters, phrases, player_monsters, subjects,
      questions, scores`);
  }
}
