import { sum } from '../../core/sum';
import { changeHeat } from '../mech/heat';
import { hull } from '../mech/stats';
import { startingHull } from '../build/assemble';
import { inOrder, isAlive, isReinforcement, mechOf, teamOf } from '../model/lookup';
import type { Mech, State } from '../model/state';
import type { GameResult } from '../model/terms';
import type { Side } from '../../core/sides';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { openingRound, zonePointsIn } from './scoring';
import { type Ending, goalEnding, playsForScore, roundsOf } from '../battle/goals';
import { bringThoseDue } from '../battle/reinforcements';

/** I2, K. The sides take turns; when one has none of these mechs left, the other goes on. */
export function takingTurns(state: State, waiting: readonly Mech[]): Mech[] {
  const theirs = waiting.filter((mech) => mech.side !== state.lastSide);
  return theirs.length > 0 ? theirs : [...waiting];
}

/** I3, K, L4. The mechs that may activate next: one, unless the order is alternating. */
export function nextMechs({ pack, state }: Scene): Mech[] {
  const isWaiting = (mech: Mech): boolean => isAlive(mech) && !mech.acted;
  if (pack.options.activationOrder !== 'rolled') {
    const waiting = inOrder(state).filter(isWaiting);
    const early = waiting.filter((mech) => !isReinforcement(state, mech));
    return early.length > 0 ? takingTurns(state, early) : waiting.slice(0, 1);
  }
  const next = state.order.find((id) => isWaiting(mechOf(state, id)));
  return next === undefined ? [] : [mechOf(state, next)];
}

export function beginRound(play: Play): void {
  const round = play.state.round + 1;
  emit(play, { type: 'roundBegan', round, bonus: round > roundsOf(play) });
  bringThoseDue(play);
}

/** I4. The sides with a mech in each zone. A zone is controlled when there is exactly one. */
export function zoneOccupants(scene: Scene): Side[][] {
  return boardIn(scene).zones.map((zone) => {
    const sides: Side[] = [];
    for (const mech of scene.state.mechs) {
      if (isAlive(mech) && !sides.includes(mech.side) && zone.includes(mech.hex)) sides.push(mech.side);
    }
    return sides;
  });
}

/** K. For each zone, the round in which it opens, or null if it has. */
export function opensLater(scene: Scene): (number | null)[] {
  const board = boardIn(scene);
  const rounds = board.zones.map((_, zone) => openingRound(scene.pack.numbers.game, board, zone));
  return rounds.map((round) => (playsForScore(scene.state) && round > Math.max(1, scene.state.round) ? round : null));
}

/** I4, K. */
function scoreZones(play: Play): void {
  const { pack, state } = play;
  const holders = zoneOccupants(play).map(([first = null, second], zone) =>
    second === undefined && state.round >= openingRound(pack.numbers.game, boardIn(play), zone) ? first : null,
  );
  const score: [number, number] = [...state.score];
  for (const side of holders) if (side !== null) score[side] += zonePointsIn(pack.numbers.game, state.round);
  emit(play, { type: 'zonesScored', holders, score });
}

/** I4, K, L3. */
export function scoreRound(play: Play): void {
  const { pack, state } = play;
  if (playsForScore(state)) scoreZones(play);
  const survivors = inOrder(state);
  for (const mech of survivors) changeHeat(play, mech, -pack.options.heatShed, 'shed');
  emit(play, {
    type: 'roundEnded',
    locksExpired: survivors.filter((mech) => mech.locked).map(({ id }) => id),
    reactionsRefreshed: survivors.filter((mech) => !mech.reaction).map(({ id }) => id),
  });
}

/** I5. The survivors' Hull, and the starting Hull of all that were fielded. */
export function hullShares(state: State): GameResult['hull'] {
  const share = (side: Side): GameResult['hull'][0] => ({
    left: sum(
      teamOf(state, side)
        .filter((mech) => isAlive(mech) || mech.status === 'exited')
        .map(hull),
    ),
    of: sum(teamOf(state, side).map(({ spec }) => startingHull(spec))),
  });
  return [share(0), share(1)];
}

/** I5, L3. How the game ends after this round's scoring, or null if it goes on. Shares are cross-multiplied, never rounded. */
export function endingAfterRound(scene: Scene): Ending | null {
  const { pack, state } = scene;
  const [rounds, goal] = [roundsOf(scene), state.battle?.setup.goal];
  if (state.round < rounds) return null;
  if (goal?.kind === 'hold') return goalEnding(zoneOccupants(scene)[goal.zone]?.join() === '0');
  if (goal && goal.kind !== 'score') return goalEnding(goal.kind === 'survive');
  const ahead = (lead: number): Side => (lead > 0 ? 0 : 1);
  const [first, second] = hullShares(state);
  const scoreLead = state.score[0] - state.score[1];
  const hullLead = first.left * second.of - second.left * first.of;
  if (scoreLead !== 0) return { winner: ahead(scoreLead), reason: 'score' };
  if (hullLead !== 0) return { winner: ahead(hullLead), reason: 'hull' };
  if (state.round < rounds + pack.numbers.game.bonusRounds) return null;
  return goal ? goalEnding(false) : { winner: null, reason: 'draw' };
}
