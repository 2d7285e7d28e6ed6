import { insist } from '../../../../engine/core/inconsistency';
import { SIDES } from '../../../../engine/core/sides';
import { footprintOf } from '../../../../engine/overcharge/board/footprint';
import type { Battle } from '../../../../engine/overcharge/model/battle';
import { battleOf, bodyOf, SQUAD, type State, unitOf } from '../../../../engine/overcharge/model/state';
import { hpLeft, isMech, isPresent, type Unit } from '../../../../engine/overcharge/model/unit';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { checkHexes } from './references';

function checkProgress(state: State): void {
  const { mode, phase, result, members, duels, battles, duelResults, battleResults } = state;
  insist(phase !== 'unbegun' && state.battle !== null, 'the match never began');
  insist((phase === 'over') === (result !== null), 'the match goes on after its result');
  const [games, ended] = mode === 'duel' ? [duels, duelResults.length] : [battles.length, battleResults.length];
  insist(
    ended < games || (ended === games && phase === 'over'),
    `there are only ${games} ${mode === 'duel' ? 'duels' : 'battles'} to play`,
  );
  for (const side of SIDES) {
    const isDue = mode === 'duel' || side === SQUAD;
    insist(
      members.some((member) => member.side === side) === isDue,
      isDue ? 'a side has no squad' : 'the GM has a squad',
    );
  }
}

/** A mech and the pilot inside it name each other. */
function checkPartner(state: State, { id, spec, status, partner, side }: Unit): void {
  insist(status !== 'inside' || (partner !== null && spec.kind === 'pilot'), `${spec.name} is inside no mech`);
  if (partner === null) return;
  const other = unitOf(state, partner);
  const kinds = [spec.kind, other.spec.kind];
  insist(
    other.partner === id && other.side === side && kinds.includes('mech') && kinds.includes('pilot'),
    `${spec.name} is not one of a pilot and their mech`,
  );
  insist(
    spec.kind === 'mech' || status === 'inside' || status === 'left',
    `${spec.name} is both in a mech and out of it`,
  );
}

function checkUnit(scene: Scene, unit: Unit): void {
  const { name } = unit.spec;
  insist(unit.damage >= 0, `${name} has more HP than it was built with`);
  insist(unit.heat >= 0, `${name} has less Heat than none`);
  insist(unit.repairs >= 0, `${name} has spent more repairs than they had`);
  checkPartner(scene.state, unit);
  if (!isPresent(unit)) return;
  checkHexes(boardIn(scene), footprintOf(unit));
  insist(hpLeft(unit) > 0 || (!isMech(unit) && unit.downed !== null), `${name} stands with no HP`);
  insist(unit.downed === null || !isMech(unit), `${name} is Downed, and is no pilot`);
}

function checkBattle(state: State, { goal, round, rounds, stage, turn, move }: Battle): void {
  insist((goal === null) === (state.mode === 'duel'), 'a sortie has no goal, or a duel has one');
  insist(stage !== 'over', 'play goes on in a battle that has ended');
  insist(round <= rounds, 'the battle goes on past its last round');
  insist(stage === 'ends' || stage === 'deploying' || stage === 'turns', 'the battle stops between two decisions');
  insist((stage === 'turns') === round > 0, 'the rounds are out of step with the battle');
  insist(
    stage !== 'turns' || state.units.every(({ status }) => status !== 'waiting'),
    'the battle begins before all are deployed',
  );
  insist(turn === null || stage === 'turns', 'a turn is taken outside the turns of a round');
  const character = turn && unitOf(state, turn.unit);
  const body = character && bodyOf(state, character);
  if (turn) insist(turn.ap >= 0 && turn.speed >= 0, 'a turn spends more AP or Speed than it has');
  if (body) insist(character.spec.kind !== 'mech' && isPresent(body), `${body.spec.name} cannot be taking a turn`);
  insist(move === null || move.unit === body?.id, 'a mech moves outside its turn');
  const filled = state.units.filter(isPresent).flatMap(footprintOf);
  insist(new Set(filled).size === filled.length, 'two units fill the same hex');
}

/** Throws `Inconsistency` for a state that no decision could have left, by any version of the rules. */
export function checkStructure(scene: Scene): void {
  const { state } = scene;
  checkProgress(state);
  for (const unit of state.units) checkUnit(scene, unit);
  if (state.phase === 'battle') checkBattle(state, battleOf(state));
}
