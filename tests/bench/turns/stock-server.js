// Apollo, Express and TypeORM as their guides set them up, doing the least that a turn could be.
import { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express from 'express';
import { DataSource, EntitySchema } from 'typeorm';

const id = { type: 'integer', primary: true, generated: true };
const Battle = new EntitySchema({
  name: 'battle',
  columns: { id, turn: { type: 'integer' }, score: { type: 'integer' } },
});
const Answer = new EntitySchema({
  name: 'answer',
  columns: { id, battleId: { type: 'integer' }, turn: { type: 'integer' }, given: { type: 'text' } },
});
const url = process.env.DATABASE_URL;
const db = await new DataSource({
  type: 'postgres',
  url,
  entities: [Battle, Answer],
  synchronize: true,
}).initialize();

const typeDefs = `
  type Battle { id: Int!, turn: Int!, score: Int! }
  type Query { ready: Boolean }
  type Mutation { start: Battle!, play(id: Int!, given: String!): Battle! }`;

const Mutation = {
  start: () => db.manager.save(Battle, { turn: 0, score: 0 }),
  play: (_root, { id, given }) =>
    db.transaction(async (manager) => {
      const battle = await manager.findOneOrFail(Battle, {
        where: { id },
        lock: { mode: 'pessimistic_write' },
      });
      const change = { turn: battle.turn + 1, score: battle.score + 10 };
      await manager.update(Battle, { id }, change);
      await manager.insert(Answer, { battleId: id, turn: battle.turn, given });
      return { ...battle, ...change };
    }),
};

const apollo = new ApolloServer({ typeDefs, resolvers: { Mutation } });
await apollo.start();
const server = express()
  .use('/graphql', express.json(), expressMiddleware(apollo))
  .listen(0, '127.0.0.1', () => console.log(`ready at http://127.0.0.1:${server.address().port}`));
