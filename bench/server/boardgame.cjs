// Keys' change of letter as a game of boardgame.io's, stored in its own flat files.
// It takes the folder that boardgame.io is installed in, and a folder for the files.
const { createRequire } = require("node:module");
const { join } = require("node:path");

process.env.NODE_ENV = "production";
const [installed, dir] = process.argv.slice(2);
const { FlatFile, Server } = createRequire(join(installed, "package.json"))("boardgame.io/server");

const keys = {
  name: "keys",
  setup: () => ({ letter: "A", column: 4, row: 2 }),
  // Otherwise each state would carry all the earlier ones.
  disableUndo: true,
  moves: {
    next({ G }) {
      G.letter = String.fromCharCode(65 + ((G.letter.charCodeAt(0) - 64) % 26));
    },
  },
};

const server = Server({ games: [keys], db: new FlatFile({ dir }), origins: false });
server.db.connect().then(() => {
  const http = server.app.listen(0, "127.0.0.1", () =>
    console.log(JSON.stringify({ url: `http://127.0.0.1:${http.address().port}/` })),
  );
});
