import { assemble } from '../build/assemble';
import { kinship } from '../build/kinship';
import type { EventOf } from '../model/events';
import { present } from '../../core/inconsistency';
import type { Player } from '../model/terms';
import { type Side, SIDES } from '../../core/sides';
import type { Pack } from '../pack/pack';

type Fielded = EventOf<'teamsRevealed'>['mechs'][number];

/** I1, D3. The mechs that take the field, by ID, and whose Abilities work. With no `teamOf`, the whole of both rosters. */
export function fieldTeams(
  pack: Pack,
  players: readonly Player[],
  teamOf?: (side: Side) => readonly number[],
): Fielded[] {
  const mechs = SIDES.flatMap((side) =>
    present(players[side], 'such player').roster.flatMap((build, rosterPlace) =>
      teamOf && !teamOf(side).includes(rosterPlace) ? [] : [{ side, rosterPlace, spec: assemble(pack, build) }],
    ),
  );
  return withAbilities(mechs);
}

/** D3. */
export function withAbilities(mechs: readonly Omit<Fielded, 'abilityThrough'>[]): Fielded[] {
  return mechs.map((mech) => {
    const kin = mechs.findIndex(
      (ally) => ally !== mech && ally.side === mech.side && kinship(mech.spec.pilot, ally.spec.pilot),
    );
    return { ...mech, abilityThrough: kin < 0 ? null : kin };
  });
}
