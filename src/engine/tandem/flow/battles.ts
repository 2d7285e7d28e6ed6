import type { Side } from '../../core/sides';
import { isAtBeacon } from '../board/ground';
import type { EventOf } from '../model/events';
import { isStanding } from '../model/unit';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { crewSpec } from '../unit/specs';

/** T26. Every mech is made whole for a mission or a duel. */
export function beginMission(play: Play, mission: number): void {
  const { pack, state } = play;
  const specs = state.crews.map((crew) => crewSpec(pack, crew.plan, crew, state.level, crew.out));
  emit(play, { type: 'missionBegan', mission, specs });
}

/** T5. Each side rolls a d20, and the higher wins every tie of the battle. */
export function rollTies(play: Play): Side {
  const rolls: EventOf<'tiesRolled'>['rolls'] = [];
  for (;;) {
    const [first, second] = [play.dice.roll(20, 'ties'), play.dice.roll(20, 'ties')];
    rolls.push([first, second]);
    if (first === second) continue;
    const winner = first > second ? 0 : 1;
    emit(play, { type: 'tiesRolled', rolls, winner });
    return winner;
  }
}

/** T30. The side that alone stands on or next to the beacon. A structure or a mech in the air does not count. */
export function beaconHolder(scene: Scene): Side | null {
  const board = boardIn(scene);
  const [first, ...others] = scene.state.units.filter(
    (unit) => isStanding(unit) && unit.spec.seats.length > 0 && unit.jumping === null && isAtBeacon(board, unit.square),
  );
  return first && others.every(({ side }) => side === first.side) ? first.side : null;
}
