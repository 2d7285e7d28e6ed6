import type { GameEvent } from '../engine/model/events';
import { mechOf } from '../engine/model/lookup';
import { CRITICAL_NAMES, PART_NAMES } from '../engine/model/names';
import type { State } from '../engine/model/state';
import { type MechId, type Side, SIDES } from '../engine/model/terms';
import type { Location } from '../engine/pack/build';
import { STRESS_NAMES } from './labels';
import { mechName, sideName } from './names';
import { numeral, signed } from './words';

export interface TrayDie {
  face: number;
  sides: number;
  role: 'hit' | 'miss' | 'location' | 'pen' | 'damage' | 'bonus' | 'penalty' | 'plain' | 'ignored';
}

/** A projectile, a strike or an impact: a column for each of its dice. */
export interface BlowRow {
  kind: 'blow';
  hit: TrayDie[];
  location: TrayDie[];
  pen: TrayDie[];
  damage: TrayDie[];
  text: string;
  outcome: string;
}

/** A heading, or a roll of one kind of die. */
export interface NoteRow {
  kind: 'note';
  side: Side | null;
  text: string;
  dice: TrayDie[];
  outcome: string;
}

export interface Tray {
  rows: (BlowRow | NoteRow)[];
  /** The mech under attack, and where the last location die landed on it. */
  struck: { mech: MechId; part: Location | null; die: number | null; wall: boolean } | null;
  /** Play has not yet moved on from these rolls. */
  fresh: boolean;
}

const OPENERS: readonly GameEvent['type'][] = ['attackCommitted', 'lockRolled', 'rolledOff', 'initiativeRolled'];

/** Where the latest group of rolls begins. Stress that no attack caused is a group of its own. */
function groupStart(events: readonly GameEvent[], cursor: number): number {
  let stress = -1;
  for (let at = cursor - 1; at >= 0; at--) {
    const event = events[at] as GameEvent;
    if (OPENERS.includes(event.type) || (event.type === 'reactionSpent' && event.reaction === 'overwatch')) return at;
    if (event.type === 'stressRolled') stress = at;
    if (event.type === 'activationClosed' && stress >= 0) return stress;
  }
  return cursor;
}

const die = (face: number, sides: number, role: TrayDie['role']): TrayDie => ({ face, sides, role });
const blow = (text: string, hit: TrayDie[] = []): BlowRow => ({
  kind: 'blow',
  hit,
  location: [],
  pen: [],
  damage: [],
  text,
  outcome: '',
});

function notesOf(state: State, event: GameEvent): NoteRow[] {
  const note = (mech: MechId, text: string, dice: TrayDie[], outcome: string): NoteRow[] => [
    { kind: 'note', side: mechOf(state, mech).side, text, dice, outcome },
  ];
  const name = (mech: MechId): string => mechOf(state, mech).spec.name;
  switch (event.type) {
    case 'rolledOff':
      return SIDES.map((side) => ({
        kind: 'note',
        side,
        text: `Roll-off: ${sideName(state, side)}`,
        dice: event.rolls.map((roll, index) =>
          die(roll[side], 6, index === event.rolls.length - 1 ? 'plain' : 'ignored'),
        ),
        outcome: side === event.winner ? 'picks an end' : 'places first',
      }));
    case 'initiativeRolled':
      return event.rolls.flatMap((roll) => {
        const dice = [die(roll.die, 20, 'plain'), ...roll.tieDice.map((face) => die(face, 6, 'plain'))];
        return note(
          roll.mech,
          name(roll.mech),
          dice,
          `${signed(roll.total - roll.die)} = ${numeral(roll.total)} Initiative`,
        );
      });
    case 'lockRolled': {
      const outcome = `${event.total} against E-Def ${event.eDef}: ${event.locked ? 'Locked' : 'no Lock'}`;
      return note(
        event.mech,
        `Lock On at ${name(event.target)}`,
        [die(event.die, 20, event.locked ? 'hit' : 'miss')],
        outcome,
      );
    }
    case 'volleyBegan': {
      const highest = event.dice.indexOf(Math.abs(event.result));
      const dice = event.dice.map((face, index) =>
        die(face, 6, index !== highest ? 'ignored' : event.result > 0 ? 'bonus' : 'penalty'),
      );
      return note(
        event.mech,
        `${event.weapon} at ${name(event.target)}`,
        dice,
        `${signed(event.accuracy + event.result)} to hit`,
      );
    }
    case 'stressRolled':
      return note(
        event.mech,
        `Stress: ${name(event.mech)}`,
        [die(event.die, 6, 'plain')],
        `+${event.excess}: ${STRESS_NAMES[event.result]}`,
      );
    case 'grappleRolled': {
      const outcome = `${event.totals.join(' against ')}: ${event.won ? 'it holds' : 'it fails'}`;
      return note(
        event.mech,
        `Grapple by ${name(event.mech)}`,
        event.dice.map((face) => die(face, 20, 'plain')),
        outcome,
      );
    }
    default:
      return [];
  }
}

/** Adds an event to the row of the blow in progress. */
function follow(state: State, row: BlowRow, event: GameEvent, part: Location | null): void {
  const where = part ? PART_NAMES[part] : '';
  if (event.type === 'locationRolled') {
    if (event.die !== null) row.location = [die(event.die, 20, 'location')];
    row.text = event.struck ? `${PART_NAMES[event.struck]}…` : 'Legs: the wall takes it';
  } else if (event.type === 'penetrationRolled') {
    row.pen = [die(event.die, 6, 'pen')];
    row.text = `${where}, ${{ glance: 'Glance', full: 'through', critical: 'critical' }[event.result]}`;
  } else if (event.type === 'damageRolled') {
    row.damage = event.dice.map((face) => die(face, event.sides, 'damage'));
    row.text = `${row.pen.length > 0 ? row.text : where}:`;
    row.outcome = String(event.amount);
  } else if (event.type === 'strikeAnswered' && event.parriedWith) {
    row.outcome = 'parried';
  } else if (event.type === 'criticalSuffered') {
    row.outcome += `, ${CRITICAL_NAMES[event.part]}`;
  } else if (event.type === 'partDestroyed' && event.cause.kind !== 'slag') {
    row.outcome += event.part === 'core' ? `, ${mechOf(state, event.mech).spec.name} destroyed` : ', broken off';
  }
}

/** The latest rolls, as far as the cursor has shown them. `state` is the state at the cursor. */
export function trayOf(state: State, events: readonly GameEvent[], cursor: number): Tray {
  const tray: Tray = { rows: [], struck: null, fresh: false };
  let row: BlowRow | null = null;
  const aimAt = (mech: MechId): Tray['struck'] => ({ mech, part: null, die: null, wall: false });
  for (const event of events.slice(groupStart(events, cursor), cursor)) {
    tray.rows.push(...notesOf(state, event));
    if (event.type === 'decided' || event.type === 'stepped' || event.type === 'activationBegan') tray.fresh = false;
    if (event.type === 'volleyBegan' || event.type === 'strikeDeclared' || event.type === 'locationRolled')
      tray.fresh = true;
    if (event.type === 'volleyBegan' || event.type === 'strikeDeclared') tray.struck = aimAt(event.target);
    if (event.type === 'hitRolled') {
      const dice = [
        ...(event.rerolled ? [die(event.rerolled, 20, 'ignored')] : []),
        die(event.die, 20, event.hit ? 'hit' : 'miss'),
      ];
      const verdict =
        event.die === 1 || event.die === 20
          ? `Natural ${event.die}`
          : `${numeral(event.total)} against Evasion ${event.evasion}`;
      tray.rows.push((row = blow(`${verdict}: ${event.hit ? 'hit' : 'miss'}`, dice)));
      tray.struck &&= aimAt(tray.struck.mech);
    } else if (event.type === 'strikeDeclared') {
      tray.rows.push(
        (row = blow(
          `${mechName(state, event.mech)} ${event.part ? `strikes at the ${PART_NAMES[event.part]}` : 'Grapples'}`,
        )),
      );
    } else if (event.type === 'locationRolled') {
      if (!row || row.damage.length > 0) tray.rows.push((row = blow('')));
      tray.struck = {
        mech: event.mech,
        part: event.struck ?? event.named,
        die: event.die,
        wall: event.struck === null,
      };
    } else if (event.type === 'displaced' || event.type === 'pushStopped') row = null;
    if (row) follow(state, row, event, tray.struck?.part ?? null);
  }
  return tray;
}
