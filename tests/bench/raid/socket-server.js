// The baseline: bare Socket.IO rooms, which check nothing, store nothing and send everyone the same snapshot.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const { asking, revealed, answered } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const server = createServer();
const io = new Server(server);
const rooms = new Map();

io.on('connection', (socket) => {
  const { id, size } = socket.handshake.query;
  const room = rooms.get(id) ?? { step: 0, answers: 0 };
  rooms.set(id, room);
  function advance() {
    room.answers = 0;
    io.to(id).emit('room', { ...(++room.step % 2 === 1 ? asking : revealed), step: room.step });
  }
  socket.join(id);
  socket.emit('room', { step: 0 });
  socket.on('press', advance);
  socket.on('answer', (_answer, acknowledge) => {
    acknowledge(answered);
    if (++room.answers === Number(size)) advance();
  });
});

server.listen(0, '127.0.0.1', () => console.log(`ready at http://127.0.0.1:${server.address().port}`));
