import { present } from '../../core/inconsistency';
import { opponent, type Side, SIDES } from '../../core/sides';
import { sum } from '../../core/sum';
import { battleOf, type State } from '../model/state';
import { hpLeft, isMech, isPresent } from '../model/unit';
import { emit, type Play } from '../scene';
import { fielding } from '../squad/repairs';
import { takesTurns } from '../turn/order';

/** O34. `lead` is "the squad" of O4, and has the make-weight, since the other side has the last word on the terminals. */
export function beginDuel(play: Play, lead: Side): void {
  const { state } = play;
  const { rounds, makeWeight } = play.pack.numbers.duel;
  emit(play, {
    type: 'battleBegan',
    map: present(state.map, 'map'),
    rounds,
    lead,
    goal: null,
    fielded: fielding(state),
  });
  if (makeWeight > 0) emit(play, { type: 'scored', side: lead, points: makeWeight, cause: 'makeWeight', mech: null });
}

/** In thousandths. */
function hpShare({ units }: State, side: Side): number {
  const own = units.filter((unit) => isMech(unit) && unit.owner === side);
  const kept = own.filter((unit) => isPresent(unit) && unit.side === side);
  return Math.round((1000 * sum(kept.map(hpLeft))) / sum(own.map(({ spec }) => spec.hp)));
}

/** O34. A rout counts before the scores, which are added, and HP share breaks a tie. */
function endMatch(play: Play): void {
  const { duelResults } = play.state;
  const leads = {
    routed: sum(duelResults.map(({ routed }) => (routed === null ? 0 : 2 * routed - 1))),
    score: sum(duelResults.map(({ score }) => score[0] - score[1])),
    hpShare: sum(duelResults.map((result) => result.hpShare[0] - result.hpShare[1])),
  };
  const cause = (['routed', 'score', 'hpShare'] as const).find((each) => leads[each] !== 0);
  emit(play, { type: 'matchEnded', winner: cause ? (leads[cause] > 0 ? 0 : 1) : null, cause: cause ?? 'draw' });
}

function endDuel(play: Play, routed: Side | null): void {
  const { state } = play;
  const { score, lead } = battleOf(state);
  emit(play, { type: 'duelEnded', score: [...score], hpShare: [hpShare(state, 0), hpShare(state, 1)], routed });
  if (state.duelResults.length === state.duels) return endMatch(play);
  emit(play, { type: 'drydocked' });
  beginDuel(play, opponent(lead));
}

/** O34. A side loses at once when nobody on it can take a turn. If that is both, the score decides. */
export function settleDuel(play: Play): void {
  const out = SIDES.filter((side) => !play.state.units.some((unit) => unit.side === side && takesTurns(unit)));
  if (out.length > 0) endDuel(play, out.length === 1 ? (out[0] ?? null) : null);
}

export function closeDuelRound(play: Play): void {
  const battle = battleOf(play.state);
  for (const side of SIDES) {
    const points =
      battle.ground.terminals.filter((each) => each.side === side).length * play.pack.numbers.duel.terminalPoints;
    if (points > 0) emit(play, { type: 'scored', side, points, cause: 'terminal', mech: null });
  }
  if (battle.round < battle.rounds) emit(play, { type: 'roundClosed' });
  else endDuel(play, null);
}
