import type { Hex } from '../../../../engine/core/hex';
import type { Side } from '../../../../engine/core/sides';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import { evolve } from '../../../../engine/overcharge/evolve';
import type { EventOf, GameEvent } from '../../../../engine/overcharge/model/events';
import { emptyState, type State, unitOf } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import type { Point } from '../../../../ui/board/geometry';
import { centreOf, middleOf } from '../../board/layout';
import { liftOf } from '../../board/stance';
import { type Words, wordsOf } from './words';

/** Where a unit is, or a bare hex. `ground` is the middle of its footprint, and `body` is above that for a flier. */
export interface Place {
  hex: Hex;
  size: number;
  ground: Point;
  body: Point;
}

type Happening =
  | { kind: 'dice' | 'score' | 'note' }
  | { kind: 'door' | 'terminal' | 'works'; thing: number }
  /** `way` begins where the unit was. */
  | { kind: 'walk' | 'fly' | 'slide' | 'hop' | 'eject'; way: Place[] }
  | { kind: 'aim' | 'tech' | 'rodeo' | 'teleport' | 'mount'; from: Place; to: Place }
  | { kind: 'attack'; from: Place; to: Place; weapon: string; area: Hex[]; thrown: boolean; side: Side }
  /** The blow came `from` elsewhere, or else from the unit's own place. */
  | { kind: 'harm' | 'glance' | 'dodge'; from: Place; to: Place }
  | { kind: 'trauma'; to: Place; item: string; side: Side }
  | { kind: 'meltdown'; to: Place; area: Hex[] }
  | { kind: (typeof ON_THE_SPOT)[keyof typeof ON_THE_SPOT] | 'vent' | 'fall' | 'drop'; to: Place };

/** Something to see or hear as event number `at` is shown. It is the `nth` of its `unit`'s. */
export type Cue = Happening & { at: number; unit?: UnitId; nth: number; words?: Words & { cell: Hex } };
export type CueOf<K extends Cue['kind']> = Cue & { kind: K };

/** Events that are seen where their unit is, and need nothing more. */
const ON_THE_SPOT = {
  overcharged: 'surge',
  braced: 'shield',
  shutDown: 'powerDown',
  stunned: 'powerDown',
  bootedUp: 'powerUp',
  reloaded: 'reload',
  pickedUp: 'reload',
  destroyed: 'wreck',
  hazardMet: 'scorch',
  downed: 'collapse',
  knockedProne: 'collapse',
  mended: 'mend',
  helpedUp: 'mend',
  cargoTaken: 'find',
  left: 'leave',
} as const;

function placeIn(state: State, id: UnitId, hex?: Hex, altitude?: number): Place {
  const unit = unitOf(state, id);
  // A pilot inside is wherever the mech is.
  if (hex === undefined && unit.status === 'inside' && unit.partner !== null) return placeIn(state, unit.partner);
  const ground = middleOf(footprintAt(unit, hex ?? unit.hex).filter((each) => each >= 0));
  const body = { x: ground.x, y: ground.y - liftOf(altitude ?? unit.altitude) };
  return { hex: hex ?? unit.hex, size: unit.spec.size, ground, body };
}

const bare = (hex: Hex, size = 1): Place => ({ hex, size, ground: centreOf(hex), body: centreOf(hex) });

function aimedAt(state: State, { hexes, at, targets: [target] }: EventOf<'attackBegan'>): Place {
  return hexes.length === 0 && target !== undefined ? placeIn(state, target) : bare(at);
}

function attackOf(state: State, attack: EventOf<'attackBegan'>): Happening {
  const { unit, weapon, hexes: area, thrown } = attack;
  const { side } = unitOf(state, unit);
  return { kind: 'attack', from: placeIn(state, unit), to: aimedAt(state, attack), weapon, area, thrown, side };
}

/** `state` is from before the event, and `attack` is the last that began. */
function happening(state: State, event: GameEvent, attack: EventOf<'attackBegan'> | undefined): Happening | undefined {
  const of = (unit: UnitId, hex?: Hex, altitude?: number): Place => placeIn(state, unit, hex, altitude);
  switch (event.type) {
    case 'stepped':
    case 'knockedBack': {
      const way = [of(event.unit), ...event.route.map((hex) => of(event.unit, hex))];
      return { kind: event.type === 'stepped' ? 'walk' : 'slide', way };
    }
    case 'flew':
      return { kind: 'fly', way: [of(event.unit), of(event.unit, event.hex, event.altitude)] };
    case 'teleported':
      return { kind: 'teleport', from: of(event.unit), to: of(event.unit, event.hex, 0) };
    case 'fell':
      return event.altitude === 0 ? { kind: 'fall', to: of(event.unit) } : undefined;
    case 'dismounted':
      return { kind: event.cause === 'chosen' ? 'hop' : 'eject', way: [of(event.mech), of(event.unit, event.hex)] };
    case 'mounted':
      return { kind: 'mount', from: of(event.unit), to: of(event.mech) };
    case 'rodeoRolled':
      return { kind: 'rodeo', from: of(event.unit), to: of(event.mech) };
    case 'techUsed':
      return { kind: 'tech', from: of(event.unit), to: of(event.target) };
    // The shot flies as its damage is rolled, so that it arrives with the blow. An empty area has no roll.
    case 'attackBegan':
      return event.targets.length === 0
        ? attackOf(state, event)
        : { kind: 'aim', from: of(event.unit), to: aimedAt(state, event) };
    case 'damageRolled':
      return event.cause === 'attack' && attack ? attackOf(state, attack) : { kind: 'dice' };
    case 'dodged':
      return { kind: 'dodge', from: of(attack?.unit ?? event.unit), to: of(event.unit) };
    case 'damaged': {
      const from = of(event.cause === 'fall' ? event.unit : (event.by ?? event.unit));
      return { kind: event.amount > 0 ? 'harm' : 'glance', from, to: of(event.unit) };
    }
    case 'trauma':
      return { kind: 'trauma', to: of(event.unit), item: event.item, side: unitOf(state, event.unit).side };
    case 'meltedDown':
      return { kind: 'meltdown', to: of(event.unit), area: event.hexes };
    case 'heatChanged':
      return event.amount < 0 ? { kind: 'vent', to: of(event.unit) } : undefined;
    case 'deployed':
      return { kind: 'drop', to: bare(event.hex, unitOf(state, event.unit).spec.size) };
    case 'unitArrived':
      return { kind: 'drop', to: bare(event.hex, event.spec.size) };
    case 'doorMoved':
      return { kind: 'door', thing: event.thing };
    case 'terminalTaken':
      return { kind: 'terminal', thing: event.thing };
    case 'worksWrecked':
      return { kind: 'works', thing: event.thing };
    case 'openerRolled':
    case 'hazardChecked':
      return { kind: 'dice' };
    case 'scored':
    case 'goalAdvanced':
      return { kind: 'score' };
    default:
      return event.type in ON_THE_SPOT && 'unit' in event
        ? { kind: ON_THE_SPOT[event.type as keyof typeof ON_THE_SPOT], to: of(event.unit) }
        : undefined;
  }
}

/** A record as things to see and hear. They come from its events, and are never guessed from two states. */
export function cuesOf(events: readonly GameEvent[]): Cue[] {
  const state = emptyState();
  const counts: number[] = [];
  const cues: Cue[] = [];
  let attack: EventOf<'attackBegan'> | undefined;
  events.forEach((event, at) => {
    const said = wordsOf(event);
    const happened = happening(state, event, attack) ?? (said && { kind: 'note' as const });
    const unit = 'unit' in event ? event.unit : happened?.kind === 'attack' ? attack?.unit : undefined;
    if (happened) {
      const cell =
        event.type === 'dismounted' ? event.hex : said && unit !== undefined ? placeIn(state, unit).hex : null;
      const nth = unit === undefined ? 0 : (counts[unit] = (counts[unit] ?? 0) + 1);
      cues.push({ ...happened, at, unit, nth, words: said && cell !== null ? { ...said, cell } : undefined });
    }
    if (event.type === 'attackBegan') attack = event;
    evolve(state, event);
  });
  return cues;
}

/** Where a cue is seen. */
export function hexesOf(cue: Cue): Hex[] {
  const places = 'way' in cue ? cue.way : 'from' in cue ? [cue.from, cue.to] : 'to' in cue ? [cue.to] : [];
  return places.map(({ hex }) => hex);
}

/** Where a cue's unit turns toward, if it turns. */
export const towardOf = (cue: Cue): Point | undefined =>
  cue.kind === 'aim' || cue.kind === 'attack' || cue.kind === 'tech' || cue.kind === 'rodeo'
    ? cue.to.ground
    : undefined;
