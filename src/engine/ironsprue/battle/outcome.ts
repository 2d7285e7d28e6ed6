import type { Side } from '../../core/sides';
import { isReinforcement, teamOf } from '../model/lookup';
import type { Battle, Mech, State } from '../model/state';
import { LOCATIONS, MOUNTS } from '../pack/build';
import { type BattleOutcome, type MechOutcome, mechUsesSchema } from './setup';

/** The amounts that are not 0. */
const amounts = <K extends string>(keys: readonly K[], amountOf: (key: K) => number): Partial<Record<K, number>> =>
  Object.fromEntries(keys.map((key) => [key, amountOf(key)]).filter(([, amount]) => amount)) as Partial<
    Record<K, number>
  >;

/** A meltdown leaves no Core, whatever Durability that had. */
function mechOutcome(
  { used, meltdowns }: Battle,
  { id, spec, status, durability, criticals, loadUses }: Mech,
): MechOutcome {
  const fate = status !== 'destroyed' ? 'standing' : meltdowns.includes(id) ? 'meltdown' : 'destroyed';
  const left = fate === 'standing' ? durability : { ...durability, core: 0 };
  return {
    fate,
    wear: {
      damage: amounts(LOCATIONS, (part) => spec.parts[part].durability - left[part]),
      criticals: criticals.filter((part) => left[part] > 0),
      loadUses: amounts(MOUNTS, (mount) => loadUses[mount]),
    },
    spent: amounts(
      mechUsesSchema.keyType.options,
      (use) => used.filter(({ mech, action }) => mech === id && action === use).length,
    ),
  };
}

/** L3. What a battle hands back to its story. Null until it is over, and for a game that is no battle. */
export function battleOutcome(state: State): BattleOutcome | null {
  const {
    battle,
    results: [result],
  } = state;
  if (!battle || !result) return null;
  const first = teamOf(state, 0);
  const outcomes = (side: Side): MechOutcome[] =>
    teamOf(state, side).flatMap((mech) => (isReinforcement(state, mech) ? [] : mechOutcome(battle, mech)));
  return {
    result: result.winner === 0 ? 'won' : result.reason === 'conceded' ? 'withdrew' : 'lost',
    rounds: state.round,
    mechs: [outcomes(0), outcomes(1)],
    bombardments: battle.used.filter(({ mech, action }) => action === 'bombard' && first.some(({ id }) => id === mech))
      .length,
    reinforced: first.some((mech) => isReinforcement(state, mech)),
  };
}
