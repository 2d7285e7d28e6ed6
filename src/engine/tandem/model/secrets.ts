import type { Side } from '../../core/sides';
import type { GameEvent } from './events';
import { GM, type State } from './state';
import type { Spec, Veil } from './terms';
import type { Unit } from './unit';

/** Stands in for a stat block that has not been Scanned. No damage uses up its Metal, and no view may show it. */
const BLANK = { prowess: 0, precision: 0, metal: 999, heat: 999, move: 0, trait: 'none', freeSlots: 0 } as const;

function specSeen(spec: Spec, veil: Veil): Spec {
  if (!veil.block && !veil.secret) return spec;
  const secret = veil.secret ? ({ effect: 'unknown', amount: 0 } as const) : spec.secret;
  return veil.block ? { ...spec, ...BLANK, systems: [], templates: [], secret } : { ...spec, secret };
}

function unitSeen(unit: Unit): Unit {
  const { spec, veil } = unit;
  if (!veil.block) return veil.secret ? { ...unit, spec: specSeen(spec, veil) } : unit;
  const harpoons = unit.harpoons.map(({ turns }) => ({ system: null, turns }));
  return { ...unit, spec: specSeen(spec, veil), orders: [], harpoons };
}

/** T18. The state as a side may see it. The screen that both share, a null viewer, is the players'. */
export function stateSeenBy(state: State, viewer: Side | null): State {
  const { battle, units } = state;
  if (viewer === GM || state.mode === 'duel' || !battle) return state;
  const wrecks = battle.ground.wrecks.map((wreck) =>
    wreck.salvage?.length && units[wreck.unit]?.veil.block ? { ...wreck, salvage: [] } : wreck,
  );
  const same = wrecks.every((wreck, index) => wreck === battle.ground.wrecks[index]);
  return {
    ...state,
    units: units.map(unitSeen),
    battle: same ? battle : { ...battle, ground: { ...battle.ground, wrecks } },
  };
}

export function eventSeenBy(event: GameEvent, viewer: Side | null): GameEvent {
  if (viewer === GM) return event;
  switch (event.type) {
    case 'unitArrived':
      return { ...event, spec: specSeen(event.spec, event.veil), orders: event.veil.block ? [] : event.orders };
    case 'unveiled': {
      const hidden = event.veil.block && { orders: [], harpooned: event.harpooned.map(() => null) };
      return { ...event, spec: specSeen(event.spec, event.veil), ...hidden };
    }
    case 'checked':
    case 'attackRolled':
      return event.veiled ? { ...event, check: { ...event.check, stat: null } } : event;
    case 'disabled':
      return event.veiled ? { ...event, system: null } : event;
    case 'destroyed':
      return event.veiled && event.salvage ? { ...event, salvage: [] } : event;
    default:
      return event;
  }
}
