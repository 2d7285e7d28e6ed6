import { opponent, SIDES } from '../../../engine/core/sides';
import { sum } from '../../../engine/core/sum';
import type { EventOf, GameEvent } from '../../../engine/tandem/model/events';
import { unitOf } from '../../../engine/tandem/model/state';
import type { Check, UnitId } from '../../../engine/tandem/model/terms';
import type { Scene } from '../../../engine/tandem/scene';
import { type BlowRow, type DiceRow, die, type NoteRow, type TrayDie } from '../../../saves/dice';
import { signed } from '../../../saves/words';
import { modifiersText, needText } from './checks';
import { CHECKS } from './labels';
import { characterName, itemName, sideName, targetName, unitName } from './names';
import { REPAIR_SOURCES, sourceName } from './sources';

/** The columns of an attack's row: what may stop it, its check, and its damage. */
const [MISHAP, CHECK, DAMAGE] = [0, 1, 2];

const checkDie = ({ face, passed }: Check): TrayDie => die(face, 20, passed ? 'hit' : 'miss');
const diceOf = ({ faces, sides }: { faces: number[]; sides: number }, role: TrayDie['role']): TrayDie[] =>
  faces.map((face) => die(face, sides, role));

function statRows({ rolls, sides }: EventOf<'statsRolled'>): NoteRow[] {
  return rolls.flatMap((pair, crew) =>
    pair.map(({ prowess, precision }, place) => ({
      kind: 'note',
      side: 0,
      text: `Crew ${crew + 1}${'ab'.charAt(place)}`,
      dice: [...diceOf({ ...prowess, sides }, 'plain'), ...diceOf({ ...precision, sides }, 'cool')],
      outcome: `${prowess.total}, ${precision.total}`,
    })),
  );
}

function tieRows({ state }: Scene, { rolls, winner }: EventOf<'tiesRolled'>): NoteRow[] {
  return SIDES.map((side) => ({
    kind: 'note',
    side,
    text: sideName(state, side),
    dice: rolls.map((pair, at) =>
      die(pair[side], 20, at < rolls.length - 1 ? 'ignored' : side === opponent(winner) ? 'miss' : 'hit'),
    ),
    outcome: side === winner ? 'wins' : '',
  }));
}

/** The rows of an event that is no part of an attack's own row. */
function notesOf(scene: Scene, event: GameEvent): NoteRow[] {
  const { pack, state } = scene;
  const note = (unit: UnitId | null, text: string, dice: TrayDie[], outcome: string): NoteRow[] => [
    { kind: 'note', side: unit === null ? 0 : unitOf(state, unit).side, text, dice, outcome },
  ];
  switch (event.type) {
    case 'statsRolled':
      return statRows(event);
    case 'tiesRolled':
      return tieRows(scene, event);
    case 'checked': {
      const text = `${characterName(state, event)}: ${CHECKS[event.purpose].label}`;
      const verdict = event.check.passed ? 'passed' : 'failed';
      return note(event.unit, text, [checkDie(event.check)], `${needText(event.check)}: ${verdict}`);
    }
    case 'attackBegan':
      return note(
        event.unit,
        `${characterName(state, event)}: ${itemName(pack, event.weapon)}`,
        [],
        `at ${targetName(state, event.target)}`,
      );
    case 'damageRolled':
      return note(event.by, sourceName(pack, event.item), diceOf(event, 'damage'), `${event.total} damage`);
    case 'blowSoftened':
      return note(event.unit, `${unitName(state, event.unit)}: shield`, diceOf(event, 'cool'), `${event.amount} less`);
    case 'repaired': {
      if (event.faces.length === 0) return [];
      const outcome = `+${event.amount} ${event.restore === 'metal' ? 'Metal' : 'Heat'}`;
      const text = `${unitName(state, event.unit)}: ${REPAIR_SOURCES[event.cause].label}`;
      return note(event.unit, text, diceOf(event, 'bonus'), outcome);
    }
    case 'disabled': {
      const text = `${unitName(state, event.unit)}: harpooned`;
      return note(event.unit, text, diceOf(event, 'signal'), `for ${event.turns} of its turns`);
    }
    default:
      return [];
  }
}

/** Adds an event to the row of the attack in progress. False if the event is no part of it. */
function follow(row: BlowRow, event: GameEvent): boolean {
  if (event.type === 'misfireRolled' || event.type === 'camouflageRolled') {
    const stopped = event.type === 'misfireRolled' ? event.failed : event.missed;
    row.columns[MISHAP]?.push(die(event.face, event.sides, stopped ? 'penalty' : 'signal'));
    if (stopped) row.outcome = event.type === 'misfireRolled' ? 'Fails to fire' : 'Lost in the camouflage';
  } else if (event.type === 'attackRolled') {
    const modifiers = modifiersText(event.check);
    row.columns[CHECK] = [checkDie(event.check)];
    row.text = `${needText(event.check)}${modifiers && ` (${modifiers})`}:`;
    row.outcome = event.check.passed ? 'Direct Hit' : 'Graze';
  } else if (event.type === 'damageRolled') {
    const added = sum(event.bonuses.map(({ amount }) => amount));
    row.columns[DAMAGE] = diceOf(event, 'damage');
    row.bonus = added === 0 ? '' : signed(added);
    row.outcome += `, ${event.total}`;
    if (event.bonuses.some(({ cause }) => cause === 'charge')) row.outcome += ' with Charge';
  } else return false;
  return true;
}

/** The rows for a stretch of events, each with the place of the event that began it. */
export function rowsOf(scene: Scene, events: readonly GameEvent[]): { at: number; row: DiceRow }[] {
  const rows: { at: number; row: DiceRow }[] = [];
  let attack: BlowRow | null = null;
  for (const [at, event] of events.entries()) {
    if (attack && follow(attack, event)) {
      if (!rows.some(({ row }) => row === attack)) rows.push({ at, row: attack });
      const stopped = attack.columns[MISHAP]?.some(({ role }) => role === 'penalty');
      if (stopped || event.type === 'damageRolled') attack = null;
      continue;
    }
    if (event.type === 'attackBegan')
      attack = { kind: 'blow', columns: [[], [], []], bonus: '', lead: '', text: '', outcome: '' };
    rows.push(...notesOf(scene, event).map((row) => ({ at, row })));
    if (event.type === 'damageReduced') {
      const text = `${unitName(scene.state, event.unit)}: ${event.cause === 'plating' ? 'plating' : 'Last Stand'}`;
      const { side } = unitOf(scene.state, event.unit);
      rows.push({ at, row: { kind: 'note', side, text, dice: [], outcome: `${event.amount} less` } });
    }
  }
  return rows;
}
