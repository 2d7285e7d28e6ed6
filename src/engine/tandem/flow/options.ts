import { loadoutOptions } from '../crew/loadouts';
import { crewsOf, musterOptions } from '../crew/muster';
import { refitOptions } from '../crew/refit';
import { needsOf, repairable } from '../crew/repairs';
import type { Command } from '../model/commands';
import type { Decision } from '../model/decisions';
import { unitOf } from '../model/state';
import type { Scene } from '../scene';
import { declareOptions } from '../turn/declaring';
import { declarersOf } from '../turn/order';
import { soleTurnAnswer, turnOptions } from '../turn/turn';
import { blowReactions } from './answers';
import { deployOptions } from './deployment';

const PASS: Command = { type: 'pass' };

/** Legal answers. Where there are too many to list, such as crews, loadouts and the aim of an Order, they are a sample. */
export function optionsFor(scene: Scene, decision: Decision): Command[] {
  const { state } = scene;
  switch (decision.kind) {
    case 'turn':
      return turnOptions(scene);
    case 'declare':
      return declareOptions(scene, decision.side);
    case 'overwatch':
      return [{ type: 'takeOverwatchShot' }, PASS];
    case 'blow':
      return [...blowReactions(scene).map(({ module }): Command => ({ type: 'react', module: module.id })), PASS];
    case 'deploy':
      return deployOptions(scene, decision);
    case 'muster':
      return musterOptions(scene);
    case 'loadout':
      return loadoutOptions(scene, decision.side);
    case 'repairs':
      return [...repairable(state).map(({ id }): Command => ({ type: 'quickRepairs', unit: id })), PASS];
    case 'repairChoice':
      return needsOf(unitOf(state, decision.unit)).map((restore) => ({ type: 'chooseRepair', restore }));
    case 'refit':
      return refitOptions(scene);
  }
}

/** The Orders that a side was dealt, which stand for its first loadout. */
function dealtOrders({ state }: Scene, decision: Decision): Command | null {
  const loadouts = crewsOf(state, decision.side).map((crew) => state.crews[crew]?.loadout ?? null);
  return state.mission === 0 && loadouts.every((orders) => orders !== null) ? { type: 'chooseOrders', loadouts } : null;
}

/** The answer to a decision that is no choice, which the rules give themselves. */
export function soleAnswer(scene: Scene, decision: Decision): Command | null {
  const { kind, side } = decision;
  if (kind === 'turn') return soleTurnAnswer(scene);
  if (kind === 'declare')
    return declarersOf(scene.state, side).length === 0 ? { type: 'declare', declarations: [] } : null;
  if (kind === 'overwatch' || kind === 'blow' || kind === 'muster' || kind === 'refit') return null;
  const dealt = kind === 'loadout' ? dealtOrders(scene, decision) : null;
  if (dealt) return dealt;
  const [only, other] = optionsFor(scene, decision);
  return other ? null : (only ?? null);
}
