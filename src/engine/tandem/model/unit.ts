import type { Side } from '../../core/sides';
import { NO_SQUARE, type Square } from '../../core/square';
import type { Seat, Speed } from '../pack/terms';
import type { Once, Spec, UnitId, Veil } from './terms';

/** One character's part in the round. */
export interface Station {
  declared: Speed | null;
  /** Their turn of this round has begun. */
  taken: boolean;
  reacted: boolean;
  aiming: boolean;
  /** The weapon that they are on Overwatch with. */
  overwatch: string | null;
}

/** A mech with its crew, an enemy or an ally. Metal and Heat are kept as what is gone, which gives no stat away. */
export interface Unit extends Record<Seat, Station> {
  id: UnitId;
  side: Side;
  spec: Spec;
  veil: Veil;
  /** The battle's goal names it. */
  target: boolean;
  /** It is `waiting` to be deployed. */
  status: 'waiting' | 'standing' | 'destroyed' | 'left';
  /** Where it stands, or last stood. */
  square: Square;
  damage: number;
  heatSpent: number;
  underHalf: boolean;
  /** Its mech is a spare or a replacement, and not the crew's own. */
  borrowed: boolean;
  /** Those not yet called. */
  orders: string[];
  used: Once[];

  prone: boolean;
  /** A net has no holder. */
  held: { by: UnitId | null } | null;
  inCover: boolean;
  camouflaged: boolean;
  hidden: boolean;
  /** The module that it is in the air by. */
  jumping: string | null;
  /** T29. Each harpoon in it, with the Pilot's turns that it has left. */
  harpoons: { system: string | null; turns: number }[];
  /** The Order behind its Repair Drone. */
  drone: string | null;
  /** The Order behind the Movable Cover that it carries. */
  carrying: string | null;
  /** The square of the turret that it mans. */
  turret: Square | null;
  scannedBy: UnitId[];
}

export const UNVEILED: Veil = { block: false, secret: false };

export const freshStation = (): Station => ({
  declared: null,
  taken: false,
  reacted: false,
  aiming: false,
  overwatch: null,
});

type Conditions = Omit<
  Unit,
  | Seat
  | 'id'
  | 'side'
  | 'spec'
  | 'veil'
  | 'target'
  | 'status'
  | 'square'
  | 'damage'
  | 'heatSpent'
  | 'underHalf'
  | 'borrowed'
  | 'orders'
  | 'used'
>;

/** All that ends with a battle, or with the mech. */
export const noConditions = (): Conditions => ({
  prone: false,
  held: null,
  inCover: false,
  camouflaged: false,
  hidden: false,
  jumping: null,
  harpoons: [],
  drone: null,
  carrying: null,
  turret: null,
  scannedBy: [],
});

export const freshUnit = (id: UnitId, side: Side, spec: Spec): Unit => ({
  id,
  side,
  spec,
  veil: UNVEILED,
  target: false,
  status: 'waiting',
  square: NO_SQUARE,
  damage: 0,
  heatSpent: 0,
  underHalf: false,
  borrowed: false,
  orders: [],
  used: [],
  pilot: freshStation(),
  operator: freshStation(),
  ...noConditions(),
});

export const metalLeft = ({ spec, damage }: Unit): number => Math.max(0, spec.metal - damage);
export const heatLeft = ({ spec, heatSpent }: Unit): number => spec.heat - heatSpent;
export const isStanding = ({ status }: Unit): boolean => status === 'standing';
