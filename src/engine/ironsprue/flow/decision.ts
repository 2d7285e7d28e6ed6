import { isAlive, mechOf } from '../model/lookup';
import { meleeDecision, resumeMelee } from '../melee/exchange';
import type { Decision } from '../model/decisions';
import type { Frame } from '../model/state';
import { SIDES } from '../../core/sides';
import { moveDecision, resumeMove } from '../movement/move';
import type { Play, Scene } from '../scene';
import { beginActivation, endActivation } from './activation';
import { attackDecision, resumeAttack } from './attack';
import { beginPlay, mechsToPlace } from './deployment';
import { endGame } from './match';
import { beginRound, endingAfterRound, nextMechs, scoreRound } from './rounds';
import { revealTeams } from './teams';
import { suddenEnding } from '../battle/goals';

function frameDecision(scene: Scene, frame: Frame): Decision | null {
  switch (frame.kind) {
    case 'activation': {
      const mech = mechOf(scene.state, frame.mech);
      return isAlive(mech) && !frame.closed ? { kind: 'activation', side: mech.side, mech: mech.id } : null;
    }
    case 'move':
      return moveDecision(scene, frame);
    case 'attack':
      return attackDecision(scene, frame);
    case 'melee':
      return meleeDecision(scene, frame);
  }
}

function placementDecision({ state }: Scene): Decision | null {
  const [mech] = mechsToPlace(state);
  return mech ? { kind: 'placement', side: mech.side } : null;
}

function roundDecision(scene: Scene): Decision | null {
  if (suddenEnding(scene.state)) return null;
  const reinforcing = scene.state.battle && placementDecision(scene);
  if (reinforcing) return reinforcing;
  const frame = scene.state.frames.at(-1);
  if (frame) return frameDecision(scene, frame);
  const [, second] = nextMechs(scene);
  return second ? { kind: 'nextMech', side: second.side } : null;
}

/** Whose choice the game is waiting for. Between commands it is null only before the match and after it. */
export function pendingDecision(scene: Scene): Decision | null {
  const { state } = scene;
  switch (state.phase) {
    case 'picks': {
      const side = SIDES.find((at) => state.picks[at] === null);
      return side === undefined ? null : { kind: state.results.length === 0 ? 'team' : 'swap', side };
    }
    case 'ends':
      return state.rollOffWinner === null ? null : { kind: 'end', side: state.rollOffWinner };
    case 'deployment':
      return placementDecision(scene);
    case 'round':
      return roundDecision(scene);
    default:
      return null;
  }
}

function advanceRound(play: Play): void {
  const ending = suddenEnding(play.state);
  if (ending) return endGame(play, ending);
  const frame = play.state.frames.at(-1);
  switch (frame?.kind) {
    case 'activation':
      return endActivation(play, frame);
    case 'move':
      return resumeMove(play, frame);
    case 'attack':
      return resumeAttack(play, frame);
    case 'melee':
      return resumeMelee(play, frame);
    case undefined: {
      const [mech] = nextMechs(play);
      return mech ? beginActivation(play, mech) : scoreRound(play);
    }
  }
}

/** Does the next thing that the rules do by themselves, in a match with no pending decision. */
export function advance(play: Play): void {
  if (play.state.phase === 'picks') return revealTeams(play);
  if (play.state.phase === 'deployment') return beginPlay(play);
  if (play.state.phase === 'round') return advanceRound(play);
  const ending = endingAfterRound(play);
  return ending ? endGame(play, ending) : beginRound(play);
}
