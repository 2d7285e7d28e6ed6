import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** About one game's worth. A client's log grows with every move, so a longer run would slow it unfairly. */
const MOVES = 120;
const PARTS = ['core', 'head', 'rightArm', 'leftArm', 'legs', 'back'];

const mech = (id) => ({
  id,
  hex: 32 * id,
  facing: 0,
  heat: 0,
  parts: Object.fromEntries(PARTS.map((part) => [part, { durability: 10, armor: 3 }])),
});

/** Each call makes a game's moves on a local boardgame.io client, and gives their number. A move changes one field. */
export function boardgameMoves() {
  const { Client } = require('boardgame.io/client');
  const game = {
    setup: () => ({ mechs: [0, 1, 2, 3, 4, 5].map(mech) }),
    turn: { maxMoves: 3 },
    moves: { heat: ({ G }, id) => void G.mechs[id].heat++ },
  };
  return () => {
    const client = Client({ game, numPlayers: 2, debug: false });
    for (let move = 0; move < MOVES; move++) client.moves.heat(move % 6);
    return client.getState().G.mechs.reduce((made, { heat }) => made + heat, 0);
  };
}

/** An odd number, so that each team meets two others. */
const TEAMS = 201;

/** Each call plays a ninth-generation random battle to its end, on `Battle` itself with no streams between. */
export function pkmnBattles() {
  const { Battle, PRNG, Teams } = require('@pkmn/sim');
  Teams.setGeneratorFactory(require('@pkmn/randoms').TeamGenerators);
  const teams = Array.from({ length: TEAMS }, (_, at) => Teams.generate('gen9randombattle', { seed: [1, 2, 4, at] }));
  let played = 0;
  return () => {
    const seed = (stream) => [1, 2, stream, played];
    const player = (name, side) => ({ name, team: teams[(2 * played + side) % TEAMS] });
    const battle = new Battle({ formatid: 'gen9randombattle', seed: seed(0), p1: player('A', 0), p2: player('B', 1) });
    const choices = new PRNG(seed(3));
    while (!battle.ended) {
      const asked = battle.sides.filter((side) => !side.isChoiceDone());
      for (const { id, activeRequest } of asked) {
        const moves = activeRequest.active?.[0].moves.flatMap(({ disabled }, at) => (disabled ? [] : [at + 1])) ?? [];
        if (moves.length === 0 || !battle.choose(id, `move ${choices.sample(moves)}`)) battle.choose(id, 'default');
      }
    }
    played++;
    return 1;
  };
}
