import { memo, memoByIdentity } from '../../../../engine/core/memo';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import type { Seat } from '../../../../engine/tandem/pack/terms';
import { draw, type Drawing, middleOf, place, type Vertex } from '../../../../ui/ink/shapes';
import type { ChassisArt, Mount, Socket } from './chassis';
import { farSide, fist, limb } from '../../../../ui/ink/limbs';
import { bodyArt, type Look, systemArt } from './lookup';
import type { WeaponArt } from './weapons';

/** A part of a figure. `system` is its place among the look's systems, and null for the machine itself. */
export interface Piece {
  drawing: Drawing;
  system: number | null;
  /** The middle of the system itself, without the arm that carries it. */
  spot: Vertex;
}

export interface Figure {
  /** Back to front. */
  pieces: Piece[];
  wound: Vertex;
}

/** Each seat's weapons take the first free mount in its list. */
const MOUNTS: Record<Seat, Mount[]> = {
  pilot: ['hand', 'offHand', 'rack1', 'rack3', 'rack2', 'rack4', 'brow', 'mast', 'top'],
  operator: ['top', 'brow', 'mast', 'rack2', 'rack1', 'rack3', 'rack4', 'offHand', 'hand'],
};
const SOCKETS: Socket[] = ['flank', 'thigh', 'shoulder', 'shin', 'forearm', 'back', 'head'];

const BACK_TO_FRONT = [
  ...['rack4', 'rack3', 'rack2', 'rack1', 'mast', 'top', 'offHand', 'brow'],
  ...['body', 'back', 'head', 'shin', 'thigh', 'flank', 'arm', 'shoulder', 'forearm', 'hand', 'fist'],
];

const pieceOf = (drawing: Drawing, system: number | null = null): Piece => ({
  drawing,
  system,
  spot: middleOf(drawing),
});

function mounted({ mounts }: ChassisArt, mount: Mount, { drawing, raised = 0 }: WeaponArt, system: number): Piece {
  const { at, strut } = mounts[mount];
  const weapon = place(drawing, { ...mounts[mount], ...(mount === 'hand' && { turn: -raised }) });
  if (!strut) return pieceOf(weapon, system);
  const carried =
    mount === 'offHand'
      ? draw(limb('deep', strut, at, 13, 16), weapon, farSide(fist(...at, 0.9), 0))
      : draw(limb('dark', strut, at, 7, 5), weapon);
  return { ...pieceOf(weapon, system), drawing: carried };
}

function fitted(pack: Pack, chassis: ChassisArt, systems: readonly string[]): Piece[] {
  const pieces = new Map<string, Piece>([
    ['body', pieceOf(chassis.body)],
    ['arm', pieceOf(chassis.arm)],
    ['fist', pieceOf(fist(...chassis.mounts.hand.at))],
  ]);
  const free = <T extends string>(places: T[]): T | undefined => places.find((each) => !pieces.has(each));
  for (const [system, id] of systems.entries()) {
    const art = systemArt(pack, id);
    if (!art) continue;
    if ('socket' in art) {
      const socket = free([art.socket, ...SOCKETS]);
      if (socket) pieces.set(socket, pieceOf(place(art.drawing, { at: chassis.sockets[socket], scale: 0.88 }), system));
    } else {
      const mount = free(MOUNTS[art.seat]);
      if (mount) pieces.set(mount, mounted(chassis, mount, art, system));
    }
  }
  return BACK_TO_FRONT.flatMap((layer) => pieces.get(layer) ?? []);
}

const figuresOf = memoByIdentity<Pack, Map<string, Figure>>(() => new Map());

/** Equal looks give the same figure, whose paths are then worked out once. It has room for nine weapons and seven modules. */
export function figureOf(pack: Pack, look: Look): Figure {
  return memo(figuresOf(pack), [look.drawing, look.seats?.length, ...look.systems].join(' '), () => {
    const art = bodyArt(pack, look);
    if ('mounts' in art) return { pieces: fitted(pack, art, look.systems), wound: art.wound };
    const [x, y] = middleOf(art);
    return { pieces: [pieceOf(art)], wound: [x - 16, y] };
  });
}
