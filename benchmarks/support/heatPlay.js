// Bundled by `built.js`, since it imports TypeScript.
import { opponent } from '../../src/engine/core/sides';
import { standardPack as pack } from '../../src/games/ironsprue/files/standardPack';
import { ironsprueTrials } from '../../src/games/ironsprue/trials/trials';
import { contenderAt, pairOf } from '../../src/sim/batch';
import { playGame } from '../../src/sim/playGame';
import { produce } from '../../src/saves/packs/produce';
import { batchOf, sound } from './games.js';

/** A bot that sees this pack never takes a Barrage, since it would melt down. */
const NO_BARRAGE = produce(pack, (draft) => void (draft.numbers.activation.barrageHeat = 99));

const withoutOverdrive = (mech) =>
  produce(mech, ({ spec }) => Object.values(spec.gear).forEach(({ item }) => delete item.overdrive));

/** The scene as it would be if a side had neither Barrage nor Overdrive. */
const cooled = ({ state }, side) => ({
  pack: NO_BARRAGE,
  state: { ...state, mechs: state.mechs.map((mech) => (mech.side === side ? withoutOverdrive(mech) : mech)) },
});

const MATCHUPS = pack.rosters.flatMap((one) => pack.rosters.flatMap((other) => (one === other ? [] : [[one, other]])));

/** How the first roster did, if its bot goes by `seenBehind` while it is behind. */
function played(seed, game, seenBehind) {
  // Each matchup stays for a pair of games on each map.
  const usual = batchOf('veteran');
  const rosters = MATCHUPS[Math.floor((pairOf(game) - 1) / usual.maps.length) % MATCHUPS.length];
  let trailed = false;
  const watched = (own, side) => ({
    answer(scene, decision, dice) {
      const { score } = scene.state;
      const isBehind = decision.kind === 'activation' && score[side] < score[opponent(side)];
      trailed ||= isBehind;
      return own.answer(isBehind ? seenBehind(scene, side) : scene, decision, dice);
    },
  });
  const begin = (...terms) => {
    const contest = ironsprueTrials.begin(...terms);
    const players = contest.players.map((own, side) => (contenderAt(game, side) ? own : watched(own, side)));
    return { ...contest, players };
  };
  const { winner, firstLoss } = sound(playGame({ ...ironsprueTrials, begin }, { ...usual, seed, rosters }, game));
  return { won: winner === 0, trailed, firstLoss, cameBack: winner === firstLoss };
}

/** The two playings are the same until the first roster falls behind, so there is no second if it never does. */
export function playedBothWays(seed, game) {
  const free = played(seed, game, (scene) => scene);
  return { free, cool: free.trailed ? played(seed, game, cooled) : free };
}
