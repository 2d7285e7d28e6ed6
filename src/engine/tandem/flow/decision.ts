import { reactionsTo } from '../attack/blows';
import { sideToMuster } from '../crew/muster';
import type { Decision } from '../model/decisions';
import { battleOf, PLAYERS, unitOf } from '../model/state';
import { nextWatch } from '../movement/watch';
import type { Scene } from '../scene';
import { pendingDeployment } from './deployment';

/** Damage lands before a move goes on, and a move ends before anything else. */
function battleDecision(scene: Scene): Decision | null {
  const { state } = scene;
  const { blows, move, turn, stage, toDeclare } = battleOf(state);
  const [blow] = blows;
  if (blow) {
    const { unit } = blow;
    return reactionsTo(scene, blow).length > 0 ? { kind: 'blow', side: unitOf(state, unit).side, unit } : null;
  }
  if (move) {
    const watch = nextWatch(scene);
    return (
      watch && { kind: 'overwatch', side: watch.unit.side, unit: watch.unit.id, seat: watch.seat, mover: move.unit }
    );
  }
  if (turn) return { kind: 'turn', side: unitOf(state, turn.unit).side, unit: turn.unit, seat: turn.seat };
  if (stage === 'deploying') return pendingDeployment(scene);
  const [side] = toDeclare;
  return stage === 'declaring' && side !== undefined ? { kind: 'declare', side } : null;
}

/** Null when the rules have something to do by themselves, which between commands is only before and after the game. */
export function pendingDecision(scene: Scene): Decision | null {
  const { state } = scene;
  switch (state.phase) {
    case 'battle':
      return battleDecision(scene);
    case 'muster': {
      const side = sideToMuster(state);
      return side === undefined ? null : { kind: 'muster', side };
    }
    case 'loadout': {
      const [side] = state.toChoose;
      return side === undefined ? null : { kind: 'loadout', side };
    }
    case 'repairs':
      return state.repairing === null
        ? { kind: 'repairs', side: PLAYERS }
        : { kind: 'repairChoice', side: PLAYERS, unit: state.repairing };
    case 'refit':
      return { kind: 'refit', side: PLAYERS };
    default:
      return null;
  }
}
