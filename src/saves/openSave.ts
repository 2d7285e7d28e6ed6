import { terrainAt } from '../engine/board/map';
import { evolve } from '../engine/evolve';
import { pendingDecision } from '../engine/flow/decision';
import { optionsFor } from '../engine/flow/options';
import { isAlive, mechAt } from '../engine/model/lookup';
import { emptyState } from '../engine/model/state';
import { LOCATIONS, TEAM_SIZE } from '../engine/pack/build';
import { missingItems } from '../engine/build/assemble';
import { boardIn, mapBoard, type Scene } from '../engine/scene';
import { faulty } from './envelope';
import type { Match } from './match';
import type { Save } from './save';

/** Only what no version of the rules could have led to, so that a later rule never shuts out an old game. */
function checkPossible(scene: Scene): void {
  const { pack, state } = scene;
  for (const id of state.maps) mapBoard(pack, id);
  if (state.maps.length < state.length) throw new RangeError('there are fewer maps than games');
  for (const mech of state.mechs) {
    const { name, parts } = mech.spec;
    if (mech.side !== Math.floor(mech.id / TEAM_SIZE)) throw new RangeError(`${name} is on the wrong side`);
    if (LOCATIONS.some((part) => mech.durability[part] > parts[part].durability)) {
      throw new RangeError(`${name} has more Durability than it was built with`);
    }
    if (!isAlive(mech)) continue;
    if (mech.durability.core === 0) throw new RangeError(`${name} stands with no Core`);
    if (mechAt(state, mech.hex) !== mech) throw new RangeError(`${name} shares a hex with another mech`);
    if (terrainAt(boardIn(scene), mech.hex) === 'highWall') throw new RangeError(`${name} stands in a high wall`);
    if (!state.order.includes(mech.id)) throw new RangeError(`${name} is missing from the activation order`);
  }
  if (state.phase !== 'over' && !pendingDecision(scene))
    throw new RangeError('the game stops where nobody has a choice');
}

function checkPlayable(scene: Scene): void {
  const [missing] = scene.state.players.flatMap(({ roster }) =>
    roster.flatMap((build) => missingItems(scene.pack, build)),
  );
  if (missing) throw new RangeError(`a roster needs ${missing}, which the rules pack lacks`);
  const decision = pendingDecision(scene);
  if (decision && optionsFor(scene, decision).length === 0)
    throw new RangeError('the game stops at a choice with no answer');
}

/** Folds a save's events. No command is run again, so the game is what it was when it was played. */
export function openSave(save: Save): Match {
  const match = { pack: save.pack, state: emptyState(), save };
  let place = '';
  try {
    for (const [index, { events }] of save.record.entries()) {
      for (const [at, event] of events.entries()) {
        place = `record[${index}].events[${at}]`;
        evolve(match.state, event);
      }
      place = `record[${index}]`;
      if (match.state.decisions !== index + 1) throw new RangeError('an entry must hold exactly one decision');
      checkPossible(match);
    }
    checkPlayable(match);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw faulty('saved game', [`At ${place}: ${error.message}.`]);
  }
  return match;
}
