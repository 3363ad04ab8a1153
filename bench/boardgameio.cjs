// A boardgame.io server with a game of drawing and taking columns, to measure beside Huetable.
// It does less than Coloretto (no jokers, no scores), and has undo off, which both favor it.
// Arguments: the port, and a folder for the file store or none for memory.
const { Server, FlatFile } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "brown"];
const emptyColumns = (count) => Array.from({ length: count }, () => ({ cards: [], open: true }));

const game = {
  name: "columns",
  disableUndo: true,
  setup: ({ ctx }) => ({
    drawn: null,
    columns: emptyColumns(ctx.numPlayers),
    collections: Array.from({ length: ctx.numPlayers }, () => ({})),
  }),
  moves: {
    draw({ G, random }) {
      if (G.drawn) return INVALID_MOVE;
      G.drawn = COLORS[random.Die(COLORS.length) - 1];
    },
    place({ G, events }, index) {
      if (!G.drawn || !G.columns[index].open) return INVALID_MOVE;
      G.columns[index].cards.push(G.drawn);
      G.drawn = null;
      events.endTurn();
    },
    take({ G, ctx, events }, index) {
      if (G.drawn || !G.columns[index].open) return INVALID_MOVE;
      const collection = G.collections[ctx.playOrderPos];
      for (const card of G.columns[index].cards) collection[card] = (collection[card] ?? 0) + 1;
      G.columns[index] = { cards: [], open: false };
      if (G.columns.every((column) => !column.open)) G.columns = emptyColumns(ctx.numPlayers);
      events.endTurn();
    },
  },
};

const [port, dir] = process.argv.slice(2);
Server({ games: [game], origins: [], db: dir ? new FlatFile({ dir }) : undefined })
  .run({ port: { port: Number(port), host: "127.0.0.1" } });
