import { mechOf } from '../model/lookup';
import type { Mech, State } from '../model/state';
import type { BattleAction } from '../model/terms';

/** Those that belong to a side, and that any of its mechs may take. */
const isShared = (action: BattleAction): action is 'bombard' | 'reinforce' =>
  action === 'bombard' || action === 'reinforce';

/** L4 to L7. How often the set-up lets a mech take an action. */
export function usesGiven({ battle }: State, { side, rosterPlace }: Mech, action: BattleAction): number {
  if (!battle) return 0;
  const { mechs, bombardments = 0, reinforcement } = battle.setup.sides[side];
  if (!isShared(action)) return mechs[rosterPlace]?.uses?.[action] ?? 0;
  return action === 'bombard' ? bombardments : Number(reinforcement !== undefined && reinforcement.round === undefined);
}

export function usesLeft(state: State, mech: Mech, action: BattleAction): number {
  if (!state.battle) return 0;
  const spent = state.battle.used.filter(
    (use) =>
      use.action === action && (isShared(action) ? mechOf(state, use.mech).side === mech.side : use.mech === mech.id),
  );
  return usesGiven(state, mech, action) - spent.length;
}
