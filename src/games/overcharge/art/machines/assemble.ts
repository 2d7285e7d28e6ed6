import { memo, memoByIdentity } from '../../../../engine/core/memo';
import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { fist, limb } from '../../../../ui/ink/limbs';
import { disc, draw, type Drawing, joint, middleOf, place, type Vertex } from '../../../../ui/ink/shapes';
import { bodyArt, type Look, systemArt, weaponArt } from './lookup';
import { type BodyArt, type Mount, SOCKETS } from './parts';
import type { WeaponArt } from './weapons';

/** A part of a figure. `slot` is its place in the look's gear, and null for the body. */
export interface Piece {
  drawing: Drawing;
  slot: number | null;
  /** The middle of the item itself, without the arm that carries it. */
  spot: Vertex;
}

const pieceOf = (drawing: Drawing, slot: number | null = null): Piece => ({ drawing, slot, spot: middleOf(drawing) });

const spareMount = ({ sockets: { back } }: BodyArt, spare: number): Mount => ({
  at: [back[0] + 8, back[1] - 14 + spare * 7],
  turn: -115 - spare * 16,
  scale: 0.75,
});

function mounted(art: BodyArt, mount: Mount, { drawing, raised = 0 }: WeaponArt, slot: number): Piece {
  const { at, strut, held, scale = 1, turn = held ? -raised : -raised / 3 } = mount;
  const weapon = place(drawing, { at, turn, scale: scale * art.gear });
  const carrier = strut ? draw(limb('dark', strut, at, 9 * art.gear, 7 * art.gear), joint(...at, 5 * art.gear)) : [];
  return { ...pieceOf(weapon, slot), drawing: draw(carrier, weapon) };
}

function assembled(pack: Pack, look: Look): Piece[] {
  const art = bodyArt(look);
  const { weapons, systems } = indexOf(pack);
  const layers = { behind: [] as Piece[], systems: [] as Piece[], held: [] as Piece[] };

  const mounts = [...art.mounts];
  const arms = look.gear.flatMap((id, slot) => [weapons.get(id) ?? []].flat().map((weapon) => ({ weapon, slot })));
  arms.sort((a, b) => Number(b.weapon.melee) - Number(a.weapon.melee) || b.weapon.size - a.weapon.size);
  for (const [index, { weapon, slot }] of arms.entries()) {
    const hand = weapon.melee ? mounts.findIndex(({ held }) => held) : 0;
    const [mount = spareMount(art, index - art.mounts.length)] = mounts.splice(Math.max(0, hand), 1);
    layers[mount.held ? 'held' : 'behind'].push(mounted(art, mount, weaponArt(weapon), slot));
  }

  const filled: string[] = [];
  for (const [slot, id] of look.gear.entries()) {
    const system = systems.get(id);
    if (!system) continue;
    const { socket: own, drawing } = systemArt(system);
    const socket = [own, ...SOCKETS].find((each) => !filled.includes(each));
    const at: Vertex = socket ? art.sockets[socket] : [(filled.length - SOCKETS.length) * 26 + 24, 150];
    filled.push(socket ?? own);
    layers.systems.push(pieceOf(place(drawing, { at, scale: Math.max(0.72, Math.min(1, art.gear)) }), slot));
  }

  const hands = art.mounts.filter((mount, index) => mount.held && (index === 0 || !mounts.includes(mount)));
  const grips = hands.map(({ at }) => (look.kind === 'pilot' ? disc('dark', ...at, 8) : fist(...at, art.gear)));
  const unarmed = look.kind === 'pilot' && look.drawing === 'captive';
  return [
    ...layers.behind.reverse(),
    pieceOf(art.body),
    ...layers.systems,
    ...layers.held,
    ...(unarmed ? [] : [pieceOf(draw(...grips))]),
  ];
}

const figuresOf = memoByIdentity<Pack, Map<string, Piece[]>>(() => new Map());

/** Back to front. Equal looks give the same pieces, whose paths are then worked out once. */
export const piecesOf = (pack: Pack, look: Look): Piece[] =>
  memo(figuresOf(pack), JSON.stringify([look.kind, look.drawing, look.size, look.gear]), () => assembled(pack, look));
