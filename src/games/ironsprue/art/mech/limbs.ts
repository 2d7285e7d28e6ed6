import { FOREARM, UPPER_ARM, type ArmArt } from './arms';
import { GUNS, PLAIN_GUN } from './guns';
import { MELEE, SHIELDS } from './melee';
import { bounds, draw, place, placePoint, type Drawing, type Vertex } from '../../../../ui/ink/shapes';

/** An arm on the viewer's right, measured from the hip. */
export interface Limb {
  art: ArmArt;
  pivot: Vertex;
  bulk: number;
}

export interface PosedArm {
  arm: Drawing;
  /** The hand and whatever is in it, which go in front of the arm. */
  held: Drawing;
}

/** Degrees outwards from hanging straight down. */
type Bend = readonly [upper: number, fore: number];

const GRIP_SPAN = 46;
const CARRY_TILT = -20;
/** How far out an item is held: the widest of these that stays inside the figure's box. */
const SPREADS = [1, 0.9, 0.8, 0.65, 0.5, 0.35, 0.2];

/** IDs come from packs that players edit, so one such as "constructor" must not reach the prototype. */
export function artFor<T>(table: Record<string, T>, id: string | null): T | undefined {
  return id !== null && Object.hasOwn(table, id) ? table[id] : undefined;
}

export function itemArt(id: string): Drawing {
  return artFor(GUNS, id) ?? artFor(MELEE, id) ?? artFor(SHIELDS, id) ?? PLAIN_GUN;
}

function itemScale(bulk: number): number {
  return (1 + bulk) / 2;
}

function bent({ art, pivot, bulk }: Limb, [upper, fore]: Bend): PosedArm & { grip: Vertex } {
  const upperAt = { at: pivot, turn: -upper, scale: bulk };
  const foreAt = { at: placePoint([0, UPPER_ARM], upperAt), turn: -fore, scale: bulk };
  const grip = placePoint([0, FOREARM], foreAt);
  return {
    arm: draw(place(art.upper, upperAt), place(art.fore, foreAt), place(art.shoulder, { at: pivot, scale: bulk })),
    held: place(art.hand, { ...foreAt, at: grip }),
    grip,
  };
}

/** Guns point down and blades up; a gun that would dig into the ground is raised as well. */
export function holding(limb: Limb, item: string | null, room: { right: number; bottom: number }): PosedArm {
  if (item === null) return bent(limb, [19, 7]);
  const scale = itemScale(limb.bulk);
  const posed = (spread: number, raised: boolean): PosedArm => {
    if (artFor(SHIELDS, item)) {
      const { arm, grip } = bent(limb, [18 * spread, 10 * spread]);
      const lift = Math.max(0, grip[1] + bounds(itemArt(item)).bottom * scale - room.bottom);
      return { arm, held: place(itemArt(item), { at: [grip[0], grip[1] - lift], scale }) };
    }
    const { arm, held, grip } = bent(limb, raised ? [16 * spread, 46 * spread] : [20 * spread, 18 * spread]);
    const upright = raised && !artFor(MELEE, item) ? place(itemArt(item), { scale: -1, scaleX: 1 }) : itemArt(item);
    const turn = raised ? -90 + 70 * Math.max(0, spread - 0.8) : 90 - 22 * spread;
    return { arm, held: draw(place(upright, { at: grip, turn, scale }), held) };
  };
  const widest = (raised: boolean): PosedArm =>
    posed(SPREADS.find((spread) => bounds(posed(spread, raised).held).right <= room.right) ?? 0, raised);
  const usual = widest(artFor(MELEE, item) !== undefined);
  return bounds(usual.held).bottom > room.bottom ? widest(true) : usual;
}

/** Bends an arm, elbow out, so that its hand comes to the target. */
export function reaching(limb: Limb, [x, y]: Vertex): PosedArm {
  const [across, down] = [(x - limb.pivot[0]) / limb.bulk, (y - limb.pivot[1]) / limb.bulk];
  const span = Math.hypot(across, down);
  const heading = Math.atan2(across, down);
  const opening = (near: number, far: number): number =>
    Math.acos(Math.min(1, (near ** 2 + span ** 2 - far ** 2) / (2 * near * span)));
  const degrees = 180 / Math.PI;
  return bent(limb, [
    (heading + opening(UPPER_ARM, FOREARM)) * degrees,
    (heading - opening(FOREARM, UPPER_ARM)) * degrees,
  ]);
}

/** A two-handed item slung across the body, and where each hand grips it. */
export function carried(item: string, { pivot, bulk }: Limb): { drawing: Drawing; rightArm: Vertex; leftArm: Vertex } {
  const scale = itemScale(bulk);
  const at: Vertex = [-26 * scale, pivot[1] + 46 * bulk];
  const placement = { at, turn: CARRY_TILT, scale };
  return { drawing: place(itemArt(item), placement), rightArm: at, leftArm: placePoint([GRIP_SPAN, 0], placement) };
}
