import { NO_SQUARE, type Square } from '../../../../engine/core/square';
import type { EventOf, GameEvent } from '../../../../engine/tandem/model/events';
import type { DamageCause, UnitId } from '../../../../engine/tandem/model/terms';
import { type Words, wordsOf } from './words';

/** How an attack comes out. */
export type Result = 'directHit' | 'graze' | 'miss';

/** `square` is where it happens, and `from` is where the mech or the blow came from. */
type Happening =
  | { kind: 'dice' | 'score' | 'declared' | 'note' }
  | { kind: 'walk' | 'leap' | 'slide'; unit: UnitId; from: Square; route: Square[] }
  | { kind: 'aim' | 'grab' | 'scan'; unit: UnitId; from: Square; square: Square }
  | { kind: 'attack'; unit: UnitId; from: Square; square: Square; weapon: string; result: Result }
  | { kind: 'harm'; unit: UnitId; from: Square; square: Square; cause: DamageCause }
  | { kind: 'misfire' | 'shield' | 'mend' | 'liftOff' | 'fade' | 'find' | 'drop' | 'pop' | 'wreck'; square: Square }
  | { kind: 'call' | 'strike'; order: string; squares: Square[] }
  | { kind: 'blast' | 'smoke' | 'fire' | 'douse' | 'place'; squares: Square[] };

/** Something to see or hear as event number `at` is shown, with the words that go up over it. */
export type Cue = Happening & { at: number; nth: number; words?: Words & { square: Square } };
export type CueOf<K extends Cue['kind']> = Cue & { kind: K };

/** What an event's cue needs to know of those before it. */
interface Setting {
  crews: number;
  /** Where each unit stands, or last stood. */
  squares: Square[];
  leaping: boolean;
  /** The attack whose dice are being rolled. */
  attack: (EventOf<'attackBegan'> & { direct?: boolean }) | null;
}

function follow(setting: Setting, event: GameEvent): void {
  const { squares, attack } = setting;
  if (event.type === 'crewMustered') setting.crews = squares.push(NO_SQUARE);
  else if (event.type === 'battleBegan') squares.length = setting.crews;
  else if (event.type === 'unitArrived') squares.push(event.square);
  else if (event.type === 'deployed' || event.type === 'spareLanded') squares[event.unit] = event.square;
  else if (event.type === 'stepped') squares[event.unit] = event.route.at(-1) ?? squares[event.unit] ?? NO_SQUARE;
  else if (event.type === 'pushed') squares[event.unit] = event.to;
  else if (event.type === 'moveBegan') setting.leaping = event.kind === 'leap';
  else if (event.type === 'attackBegan') setting.attack = event;
  else if (event.type === 'attackRolled') setting.attack = attack && { ...attack, direct: event.check.passed };
  else if (event.type === 'damageRolled') setting.attack = null;
}

function attackCue({ attack }: Setting, result: Result): Happening {
  if (!attack) return { kind: 'dice' };
  return { kind: 'attack', unit: attack.unit, from: attack.from, square: attack.at, weapon: attack.weapon, result };
}

function happening(setting: Setting, event: GameEvent, later: readonly GameEvent[]): Happening | null {
  const of = (unit: UnitId): Square => setting.squares[unit] ?? NO_SQUARE;
  switch (event.type) {
    case 'stepped':
      return { kind: setting.leaping ? 'leap' : 'walk', unit: event.unit, from: of(event.unit), route: event.route };
    case 'pushed':
      return { kind: 'slide', unit: event.unit, from: of(event.unit), route: [event.to] };
    case 'attackBegan':
      return { kind: 'aim', unit: event.unit, from: event.from, square: event.at };
    case 'misfireRolled':
      return event.failed ? { kind: 'misfire', square: of(event.unit) } : { kind: 'dice' };
    case 'camouflageRolled':
      return event.missed ? attackCue(setting, 'miss') : { kind: 'dice' };
    // The shot flies as its damage is rolled, so that it arrives with the blow.
    case 'damageRolled':
      return setting.attack?.direct === undefined
        ? { kind: 'dice' }
        : attackCue(setting, setting.attack.direct ? 'directHit' : 'graze');
    case 'damaged':
      return {
        kind: 'harm',
        unit: event.unit,
        from: of(event.by ?? event.unit),
        square: of(event.unit),
        cause: event.cause,
      };
    case 'checked': {
      const { unit, against, purpose } = event;
      if (against === null || purpose === 'breakFree') return { kind: 'dice' };
      return { kind: purpose === 'scan' ? 'scan' : 'grab', unit, from: of(unit), square: of(against) };
    }
    case 'blowSoftened':
      return { kind: 'shield', square: of(event.unit) };
    case 'blowVoided':
      return event.cause === 'gone' ? null : { kind: 'shield', square: of(event.unit) };
    case 'repaired':
    case 'machinePushed':
      return { kind: 'mend', square: of(event.unit) };
    case 'jumped':
    case 'left':
      return { kind: 'liftOff', square: of(event.unit) };
    case 'camouflaged':
    case 'hid':
      return { kind: 'fade', square: of(event.unit) };
    case 'salvaged':
    case 'crateTaken':
      return { kind: 'find', square: event.square };
    case 'deployed':
    case 'unitArrived':
    case 'spareLanded':
    case 'turretPlaced':
      return { kind: 'drop', square: event.square };
    case 'destroyed':
      return { kind: 'wreck', square: event.square };
    case 'turretDestroyed':
      return { kind: 'pop', square: event.square };
    case 'droneDestroyed':
      return { kind: 'pop', square: of(event.unit) };
    case 'orderCalled': {
      const marked = later.some(({ type }) => type === 'orderMarked');
      return { kind: marked ? 'call' : 'strike', order: event.order, squares: event.squares };
    }
    case 'markLanded':
      return { kind: 'strike', order: event.mark.order, squares: event.mark.squares };
    case 'blast':
      return later.some(({ type }) => type === 'fireLit') ? null : { kind: 'blast', squares: event.squares };
    case 'smokeLaid':
      return { kind: 'smoke', squares: event.squares };
    case 'fireLit':
      return { kind: 'fire', squares: event.squares };
    case 'firePutOut':
      return { kind: 'douse', squares: event.squares };
    case 'coverPlaced':
      return { kind: 'place', squares: event.squares };
    case 'attackRolled':
    case 'statsRolled':
    case 'tiesRolled':
      return { kind: 'dice' };
    case 'declared':
      return { kind: 'declared' };
    case 'scored':
    case 'goalMet':
      return { kind: 'score' };
    default:
      return null;
  }
}

/** A record as things to see and hear. They come from its events, and are never guessed from two states. */
export function cuesOf(events: readonly GameEvent[]): Cue[] {
  const setting: Setting = { crews: 0, squares: [], leaping: false, attack: null };
  const counts: number[] = [];
  const cues: Cue[] = [];
  events.forEach((event, at) => {
    const said = wordsOf(event);
    const square = said && (said.unit === undefined ? setting.attack?.at : setting.squares[said.unit]);
    const words = said && typeof square === 'number' ? { ...said, square } : undefined;
    const happened = happening(setting, event, events.slice(at + 1, at + 3)) ?? (words && { kind: 'note' as const });
    follow(setting, event);
    if (!happened) return;
    const nth = 'unit' in happened ? (counts[happened.unit] = (counts[happened.unit] ?? 0) + 1) : 0;
    cues.push({ ...happened, at, nth, words });
  });
  return cues;
}

/** Where a cue is seen. */
export function squaresOf(cue: Cue): Square[] {
  if ('squares' in cue) return cue.squares;
  if ('route' in cue) return [cue.from, ...cue.route];
  if (!('square' in cue) || cue.square === NO_SQUARE) return [];
  return 'from' in cue && cue.from !== NO_SQUARE ? [cue.from, cue.square] : [cue.square];
}

/** The square that a cue's unit turns toward, if it turns. */
export const towardOf = (cue: Cue): Square | undefined =>
  cue.kind === 'aim' || cue.kind === 'attack' || cue.kind === 'grab' ? cue.square : undefined;
