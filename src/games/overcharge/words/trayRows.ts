import type { EventOf, GameEvent } from '../../../engine/overcharge/model/events';
import { unitOf } from '../../../engine/overcharge/model/state';
import type { Check, UnitId } from '../../../engine/overcharge/model/terms';
import type { Scene } from '../../../engine/overcharge/scene';
import { type BlowRow, type DiceRow, die, type TrayDie } from '../../../saves/dice';
import { counted, hexes } from '../../../saves/words';
import { bonusText, reductionText } from './checks';
import { itemName, sideName, unitName } from './names';

const blow = (dice: TrayDie[], bonus: number, text: string, outcome: string, lead = ''): BlowRow => ({
  kind: 'blow',
  columns: [dice],
  bonus: bonusText(bonus),
  lead,
  text,
  outcome,
});

const checkRow = ({ face, bonus, needed, passed }: Check, what: string, outcomes: [string, string]): BlowRow =>
  blow([die(face, 6, passed ? 'hit' : 'miss')], bonus, `${what}, needs ${needed}:`, outcomes[passed ? 0 : 1]);

const RODEO_RESULTS: Record<EventOf<'rodeoRolled'>['result'], string> = {
  enter: 'Takes the cockpit',
  gut: 'Guts the mech',
  thrown: 'Thrown and Downed',
  killed: 'Killed',
};

function ownRows({ pack, state }: Scene, event: GameEvent): DiceRow[] {
  const name = (unit: UnitId): string => unitName(state, unit);
  const heading = (unit: UnitId, what: string, outcome = ''): DiceRow => {
    return { kind: 'note', side: unitOf(state, unit).side, text: `${name(unit)}: ${what}`, dice: [], outcome };
  };
  switch (event.type) {
    case 'openerRolled': {
      const { side, face } = event;
      return [{ kind: 'note', side, text: sideName(state, side), dice: [die(face, 6, 'plain')], outcome: 'opens' }];
    }
    case 'attackBegan': {
      const [target, count] = [event.targets[0], event.targets.length];
      const area = count === 0 ? 'catches nobody' : `catches ${count}`;
      const aim = event.hexes.length > 0 || target === undefined ? area : `at ${name(target)}`;
      return [heading(event.unit, itemName(pack, event.weapon), aim)];
    }
    case 'meltedDown':
      return [heading(event.unit, 'meltdown')];
    case 'hazardMet':
      return [heading(event.unit, event.hazard, 'hazard')];
    case 'hazardChecked':
      return [checkRow(event.check, 'Engineering', ['Prevented', 'Failed'])];
    case 'techUsed': {
      const { unit, system, target, check } = event;
      if (!check) return [];
      return [
        heading(unit, itemName(pack, system), `at ${name(target)}`),
        checkRow(check, 'Contest', ['Won', 'Resisted']),
      ];
    }
    case 'rodeoRolled': {
      const { unit, mech, face, bonus, result } = event;
      const role = result === 'enter' || result === 'gut' ? 'hit' : result === 'killed' ? 'penalty' : 'miss';
      return [heading(unit, 'Rodeo', `on ${name(mech)}`), blow([die(face, 6, role)], bonus, '', RODEO_RESULTS[result])];
    }
    case 'damageRolled': {
      const dice = event.faces.map((face) => die(face, event.sides, 'damage'));
      return [blow(dice, dice.length > 0 ? event.bonus : 0, `${event.total} damage`, '')];
    }
    case 'fell':
      return event.altitude === 0 && event.hexes > 0 ? [heading(event.unit, 'fall', hexes(event.hexes))] : [];
    case 'dodged':
      return [blow([], 0, `${event.total} against Processing ${event.processing}:`, 'Dodged', `${name(event.unit)}: `)];
    case 'damaged': {
      const sum = event.amount === event.total ? '' : `${reductionText(event)} =`;
      return [blow([], 0, sum, `${event.amount} ${event.damageType}`, `${name(event.unit)}: `)];
    }
    case 'trauma': {
      const dice = event.sides > 1 ? [die(event.face, event.sides, 'signal')] : [];
      return [blow(dice, 0, `Trauma, among ${counted(event.sides, 'item')}:`, `${itemName(pack, event.item)} lost`)];
    }
    default:
      return [];
  }
}

/** The rows for a stretch of events. What a roll of damage does to its first target shares that roll's row. */
export function rowsOf(scene: Scene, events: readonly GameEvent[]): DiceRow[] {
  const rows: DiceRow[] = [];
  for (const [at, event] of events.entries()) {
    const own = ownRows(scene, event);
    const [roll, first] = [rows.at(-1), own[0]];
    if (events[at - 1]?.type === 'damageRolled' && roll?.kind === 'blow' && first?.kind === 'blow')
      rows[rows.length - 1] = { ...first, columns: roll.columns, bonus: roll.bonus };
    else rows.push(...own);
  }
  return rows;
}
