// Bundled by `built.js`, since it imports TypeScript.
import { DEFAULT_BUDGET } from '../../src/games/ironsprue/bots/names';
import { playOnThreads, startThread } from '../../src/cli/sim/threads';
import { writeSave } from '../../src/saves/save';
import { standardPack } from '../../src/games/ironsprue/files/standardPack';
import { usualMaps } from '../../src/games/ironsprue/trials/batch';
import { packSchema } from '../../src/engine/ironsprue/pack/pack';
import { contenderAt } from '../../src/sim/batch';
import { playGame } from '../../src/sim/playGame';
import { playPairs } from '../../src/sim/tally';
import { ironsprueTrials } from '../../src/games/ironsprue/trials/trials';
import { standardPack as tandemPack } from '../../src/games/tandem/files/standardPack';
import { usualMaps as duelMaps } from '../../src/games/tandem/trials/batch';
import { tandemTrials } from '../../src/games/tandem/trials/trials';
import { standardPack as overchargePack } from '../../src/games/overcharge/files/standardPack';
import { usualMaps as squadMaps } from '../../src/games/overcharge/trials/batch';
import { overchargeTrials } from '../../src/games/overcharge/trials/trials';
import { begun, playedOn } from '../../tests/games/ironsprue/replay/played';

export { DEFAULT_BUDGET };

/** What `ironsprue sim --bots NAME` plays. */
export const batchOf = (name) => ({
  pack: standardPack,
  rosters: 'kits',
  bots: [{ name }, { name }],
  teams: 'drawn',
  maps: usualMaps(standardPack),
  games: Infinity,
  seed: 'bench',
});

export function sound(outcome) {
  if (outcome.failure !== null) throw new Error(`Game ${outcome.game} failed: ${outcome.failure}`);
  return outcome;
}

/** Each call plays and tallies the next pair of games, as a worker does, and gives the sum of `count` over them. */
function pairsOf(trials, batch, count) {
  let pair = 0;
  return () => {
    let sum = 0;
    playPairs(trials, batch, pair, ++pair, (...game) => {
      const outcome = sound(playGame(trials, batch, ...game));
      sum += count(outcome);
      return outcome;
    });
    return sum;
  };
}

export const pairPlayer = (bot, count) => pairsOf(ironsprueTrials, batchOf(bot), count);

/** How many games `veteran` wins against another bot's `answer`, with the kits. The pack may be an earlier release's. */
export function challenge(answer, games, seed, anyPack = standardPack) {
  const pack = packSchema.parse(anyPack);
  const batch = { ...batchOf('veteran'), pack, maps: usualMaps(pack), seed };
  const begin = (_, __, game) => {
    const contest = ironsprueTrials.begin(batch, pack, game);
    // The teams are drawn for the pair of games, and the seat's own player knows them.
    const seat = (own) => ({ answer: (...asked) => (asked[1].kind === 'team' ? own.answer : answer)(...asked) });
    return { ...contest, players: contest.players.map((own, side) => (contenderAt(game, side) ? seat(own) : own)) };
  };
  let wins = 0;
  for (let game = 1; game <= games; game++)
    wins += Number(sound(playGame({ ...ironsprueTrials, begin }, batch, game)).winner === 0);
  return wins;
}

/** What `ironsprue sim --system tandem --level LEVEL` plays. */
export function duelPlayer(level) {
  const duels = { pack: tandemPack, mode: 'duel', maps: duelMaps(tandemPack), level, crews: 2, rosters: [null, null] };
  const { bots, games, seed } = batchOf('veteran');
  return pairsOf(tandemTrials, { ...duels, bots, games, seed }, () => 1);
}

/** What `ironsprue sim --system overcharge` plays. */
export function squadPlayer() {
  const duels = { pack: overchargePack, mode: 'duel', maps: squadMaps(overchargePack), rosters: [null, null] };
  const { bots, games, seed } = batchOf('veteran');
  return pairsOf(overchargeTrials, { ...duels, bots, games, seed }, () => 1);
}

/** The command's own pool, kept running between calls of `play`, which gives the tally of a range of `veteran` pairs. */
export async function runningPool(workers, folder) {
  const orders = { system: 'ironsprue', batch: batchOf('veteran'), folder, saveAll: false };
  const threads = Array.from({ length: workers }, () => startThread(orders));
  let lent = 0;
  const borrow = () => ({ run: threads[lent++ % workers].run, stop: () => {} });
  return {
    play: async (pairs) => (await playOnThreads(borrow, orders, pairs, workers, () => {})).tally,
    destroy: () => Promise.all(threads.map((thread) => thread.stop())),
  };
}

/** Plays one game, and calls `heard` with the events of each decision as soon as it is made. */
export function watchGame(bot, game, heard) {
  sound(playGame(ironsprueTrials, batchOf(bot), game, 0, { length: 0, push: ({ events }) => heard(events) }));
}

/** A match that goes to its third game, under the tests' frozen pack. */
export function bestOfThree() {
  let match;
  for (let seed = 0; match?.state.results.length !== 3; seed++) match = playedOn(begun(`bench ${seed}`, 3));
  return { text: writeSave(match.save), record: match.save.record };
}
