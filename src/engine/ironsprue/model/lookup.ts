import type { Hex } from '../../core/hex';
import { present } from '../../core/inconsistency';
import type { Battle, Fighter, Frame, Mech, MeleeFrame, State } from './state';
import type { MechId, Player } from './terms';
import type { Side } from '../../core/sides';

export const mechOf = (state: State, id: MechId): Mech => present(state.mechs[id], 'such mech');
export const playerOf = (state: State, side: Side): Player => present(state.players[side], 'such player');

export const battleOf = (state: State): Battle => present(state.battle, 'battle');

export const isAlive = (mech: Mech): boolean => mech.status === 'standing';
export const teamOf = (state: State, side: Side): Mech[] => state.mechs.filter((mech) => mech.side === side);

export const mechAt = (state: State, hex: Hex): Mech | undefined =>
  state.mechs.find((mech) => mech.hex === hex && isAlive(mech));

export const enemiesOf = (state: State, mech: Mech): Mech[] =>
  state.mechs.filter((other) => other.side !== mech.side && isAlive(other));

export const alliesOf = (state: State, mech: Mech): Mech[] =>
  state.mechs.filter((other) => other.side === mech.side && other.id !== mech.id && isAlive(other));

/** L4. */
export const isReinforcement = ({ battle }: State, { side, rosterPlace }: Mech): boolean =>
  rosterPlace === battle?.setup.sides[side].mechs.length;

/** The survivors, in activation order. */
export function inOrder(state: State): Mech[] {
  const survivors: Mech[] = [];
  for (const id of state.order) if (isAlive(mechOf(state, id))) survivors.push(mechOf(state, id));
  return survivors;
}

type FrameOf<K extends Frame['kind']> = Extract<Frame, { kind: K }>;

export function openFrame<K extends Frame['kind']>(state: State, kind: K): FrameOf<K> | undefined {
  for (const frame of state.frames) if (frame.kind === kind) return frame as FrameOf<K>;
  return undefined;
}

export const frameOf = <K extends Frame['kind']>(state: State, kind: K): FrameOf<K> =>
  openFrame(state, kind) ?? present<FrameOf<K>>(null, `${kind} in progress`);

export const activeMech = (state: State): Mech => mechOf(state, frameOf(state, 'activation').mech);

/** The mech's own activation, if that is the one in progress. */
export function activationOf(state: State, mech: Mech): FrameOf<'activation'> | undefined {
  const frame = openFrame(state, 'activation');
  return frame?.mech === mech.id ? frame : undefined;
}

export const fighterOf = ({ fighters }: MeleeFrame, id: MechId): Fighter => fighters[fighters[0].mech === id ? 0 : 1];
export const rivalOf = ({ fighters }: MeleeFrame, id: MechId): Fighter => fighters[fighters[0].mech === id ? 1 : 0];

const hasSurvivor = (mechs: readonly Mech[], side: Side): boolean =>
  mechs.some((mech) => mech.side === side && isAlive(mech));

/** I5. The side with no mech left, if there is one. */
export function wipedOutSide({ mechs }: State): Side | undefined {
  if (!hasSurvivor(mechs, 0)) return 0;
  return hasSurvivor(mechs, 1) ? undefined : 1;
}
