import type { EventOf, GameEvent } from '../../../engine/ironsprue/model/events';
import { BATTLE_ACTION_NAMES, CRITICAL_NAMES } from '../../../engine/ironsprue/model/names';
import type { State } from '../../../engine/ironsprue/model/state';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import type { Location } from '../../../engine/ironsprue/pack/build';
import { SHORT_PART_NAMES } from './labels';
import { mechName } from './names';
import { hitDie, notesOf } from './trayNotes';
import { counted, numeral, signed } from '../../../saves/words';
import { type BlowRow, type DiceRow, die, type NoteRow, type TrayDie } from '../../../saves/dice';

/** The columns of a blow's row. */
const [HIT, LOCATION, PEN, DAMAGE] = [0, 1, 2, 3];

export interface Tray {
  title: string;
  rows: DiceRow[];
  pools: EventOf<'poolRolled'>[];
  /** The mech under attack, and where the last location die landed on it. */
  struck: { mech: MechId; part: Location | null; die: number | null; wall: boolean } | null;
  /** Play has not yet moved on from these rolls. */
  fresh: boolean;
}

const OPENERS: readonly GameEvent['type'][] = ['lockRolled', 'rolledOff', 'initiativeRolled', 'bombarded'];
const MOVING_ON: readonly GameEvent['type'][] = ['decided', 'stepped', 'activationBegan'];

const opensFire = (event: GameEvent): boolean =>
  event.type === 'attackCommitted' || (event.type === 'reactionSpent' && event.reaction === 'overwatch');

/** An attack's rolls begin with any Overwatch that its Charge drew, and a move's with its first Overwatch. */
function attackStart(events: readonly GameEvent[], latest: number): number {
  const declared = events.findLastIndex(
    ({ type }, at) => at < latest && (type === 'attackDeclared' || type === 'moveDeclared'),
  );
  return events.findIndex((event, at) => at > declared && opensFire(event));
}

/** Where the latest group of rolls begins. Stress that no attack caused is a group of its own. */
function groupStart(events: readonly GameEvent[], cursor: number): number {
  let stress = -1;
  for (let at = cursor - 1; at >= 0; at--) {
    const event = events[at] as GameEvent;
    if (opensFire(event)) return attackStart(events, at);
    if (OPENERS.includes(event.type)) return at;
    if (event.type === 'teamsRevealed') break;
    if (event.type === 'stressRolled') stress = at;
    if (event.type === 'activationClosed' && stress >= 0) return stress;
  }
  return cursor;
}

function blow(lead: string, text: string, hit: TrayDie[] = []): BlowRow {
  return { kind: 'blow', columns: [hit, [], [], []], bonus: '', lead, text, outcome: '' };
}

function hitRow({ die: face, rerolled, hit, total, evasion }: EventOf<'hitRolled'>): BlowRow {
  const verdict = face === 1 || face === 20 ? `Natural ${face}` : `${numeral(total)} vs Evasion ${evasion}`;
  return blow(rerolled ? 'Rerolled. ' : '', `${verdict}: ${hit ? 'hit' : 'miss'}`, [hitDie(face, hit, rerolled)]);
}

function placeText({ named, struck }: EventOf<'locationRolled'>): string {
  if (!struck) return 'Legs: the wall takes it';
  return named === struck ? SHORT_PART_NAMES[struck] : `${SHORT_PART_NAMES[named]} gone, so Core`;
}

/** An exchange leaves room for one row, so the Overwatch that its Charge drew keeps only its hit dice. */
function overwatchInBrief(rows: DiceRow[]): NoteRow[] {
  const [volley] = rows;
  if (volley?.kind !== 'note') return [];
  const dice = rows.flatMap((row) => (row.kind === 'blow' ? (row.columns[HIT] ?? []) : []));
  const hits = dice.filter(({ role }) => role === 'hit').length;
  return [{ ...volley, text: 'Overwatch', dice, outcome: counted(hits, 'hit') }];
}

/** Adds an event to the row of the blow in progress. */
function follow(row: BlowRow, event: GameEvent): void {
  if (event.type === 'locationRolled') {
    if (event.die !== null) row.columns[LOCATION] = [die(event.die, 20, 'signal')];
    row.text = placeText(event);
  } else if (event.type === 'penetrationRolled') {
    row.columns[PEN] = [die(event.die, 6, 'cool')];
    row.text += `, ${event.die}${event.pen ? signed(event.pen) : ''} vs Armor ${event.armor}${{ glance: ', halved', full: '', critical: ', critical' }[event.result]}`;
  } else if (event.type === 'damageRolled') {
    row.columns[DAMAGE] = event.dice.map((face) => die(face, event.sides, 'damage'));
    row.bonus = [event.bonus, event.extra].filter(Boolean).map(signed).join('');
    row.text += ':';
    row.outcome = String(event.amount);
  } else if (event.type === 'strikeAnswered' && event.parriedWith) {
    row.text += ':';
    row.outcome = 'parried';
  } else if (event.type === 'criticalSuffered') {
    row.outcome += `, ${CRITICAL_NAMES[event.part]}`;
  } else if (event.type === 'partDestroyed' && event.cause.kind !== 'slag') {
    row.outcome += event.part === 'core' ? ', destroyed' : ', broken';
  }
}

/** The latest rolls at the cursor, as far as `end` has shown them. `state` is the state at the cursor. */
export function trayOf(state: State, events: readonly GameEvent[], cursor: number, end = cursor): Tray {
  const tray: Tray = { title: 'Dice tray', rows: [], pools: [], struck: null, fresh: false };
  let row: BlowRow | null = null;
  const whose = (mech: MechId): string => `${mechName(state, mech)}: `;
  const aimAt = (mech: MechId): void => {
    tray.struck = { mech, part: null, die: null, wall: false };
    tray.fresh = true;
  };
  for (const event of events.slice(groupStart(events, cursor), end)) {
    if (MOVING_ON.includes(event.type)) tray.fresh = false;
    if (event.type === 'initiativeRolled') tray.title = 'Initiative';
    else if (event.type === 'bombarded') tray.title = BATTLE_ACTION_NAMES.bombard;
    else if (event.type === 'attackCommitted') row = null;
    else if (event.type === 'poolRolled') {
      if (tray.pools.push(event) === 1) tray.rows = overwatchInBrief(tray.rows);
    } else if (event.type === 'volleyBegan') aimAt(event.target);
    else if (event.type === 'hitRolled') {
      tray.rows.push((row = hitRow(event)));
      if (tray.struck) aimAt(tray.struck.mech);
    } else if (event.type === 'strikeDeclared') {
      tray.rows.push((row = blow(whose(event.target), event.part ? SHORT_PART_NAMES[event.part] : 'Grapple')));
      aimAt(event.target);
    } else if (event.type === 'grappleRolled') tray.rows.pop();
    else if (event.type === 'displaced' || event.type === 'pushStopped') row = null;
    else if (event.type === 'locationRolled') {
      if (!row || row.columns[DAMAGE]?.length) tray.rows.push((row = blow(whose(event.mech), '')));
      tray.struck = {
        mech: event.mech,
        part: event.struck ?? event.named,
        die: event.die,
        wall: event.struck === null,
      };
      tray.fresh = true;
    }
    tray.rows.push(...notesOf(state, event));
    if (row) follow(row, event);
  }
  return tray;
}
