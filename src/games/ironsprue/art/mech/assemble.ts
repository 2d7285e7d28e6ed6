import type { Location } from '../../../../engine/ironsprue/pack/build';
import type { Look, WearByPart } from '../look';
import { ARMS, PLAIN_ARM } from './arms';
import { BACKS, PLAIN_BACK } from './backs';
import { CHASSIS, PLAIN_CHASSIS } from './chassis';
import { DECALS } from './emblems';
import { HEADS, PLAIN_HEAD } from './heads';
import { BROKEN_LEGS, LEGS, PLAIN_LEGS } from './legs';
import { artFor, carried, holding, reaching, type Limb } from './limbs';
import { STUMP } from './scars';
import { bounds, draw, place, placePoint, type Drawing, type Placement, type Vertex } from '../../../../ui/ink/shapes';

export const FIGURE_SIZE = 200;
const CENTRE = FIGURE_SIZE / 2;
const GROUND = 196;
/** Left free at the top and the sides for the outline. */
const MARGIN = 3;

export type LostAs = 'outline' | 'gone';

export interface Piece {
  drawing: Drawing;
  /** Where a leader line touches it, and where damage is marked. */
  spot: Vertex;
  /** The one-handed item drawn with it. */
  item?: string;
  /** The outline of a part not yet chosen. `drawing` is then only what it would hold or wear. */
  placeholder?: Drawing;
}

/** A mech posed inside the figure's box. */
export interface Assembly {
  pieces: Record<Location, Piece>;
  /** A two-handed item with the hands that hold it: it belongs to neither arm. */
  shared: { item: string; drawing: Drawing } | null;
}

type Arm = 'rightArm' | 'leftArm';

/** A hand is drawn in ink over what it holds, so an arm not yet chosen has none. */
const HANDLESS_ARM = { ...PLAIN_ARM, hand: [] };

function piece(drawing: Drawing, spot: Vertex, placement: Placement): Piece {
  return { drawing: place(drawing, placement), spot: placePoint(spot, placement) };
}

function unchosen({ drawing, ...rest }: Piece, worn: Drawing = []): Piece {
  return { ...rest, drawing: worn, placeholder: drawing };
}

export function assemble(look: Look, wear: WearByPart = {}, lostAs: LostAs = 'outline'): Assembly {
  const lost = (part: Location): boolean => wear[part] === 'lost';
  const gone = (part: Location): boolean => lost(part) && lostAs === 'gone';
  const { drawing: torso, neck, shoulder, bulk, stance, decal } = artFor(CHASSIS, look.chassis) ?? PLAIN_CHASSIS;
  const legs = gone('legs') ? BROKEN_LEGS : (artFor(LEGS, look.legs) ?? PLAIN_LEGS);
  const back = artFor(BACKS, look.back) ?? PLAIN_BACK;
  const hipHeight = legs.height * stance[1];
  const hip: Vertex = [CENTRE, GROUND - hipHeight];
  const collar: Vertex = [CENTRE, hip[1] + neck];

  const limb = (side: Arm): Limb => ({
    art: look[side] === null ? HANDLESS_ARM : (artFor(ARMS, look[side]) ?? PLAIN_ARM),
    pivot: [shoulder[0] + 6 * bulk, shoulder[1]],
    bulk,
  });
  const twoHander = look.twoHanded ? (look.rightHand ?? look.leftHand) : null;
  const carry = twoHander === null ? null : carried(twoHander, limb('rightArm'));

  const arm = (side: Arm, inHand: string | null, facing: number): Piece & { hand: Drawing } => {
    const placement = { at: hip, scaleX: facing };
    const spot: Vertex = [shoulder[0] + 10 * bulk, shoulder[1] - 2];
    const fitted = (limb: Drawing, held: Drawing): Piece =>
      look[side] === null
        ? unchosen(piece(limb, spot, placement), place(held, placement))
        : piece(draw(limb, held), spot, placement);
    if (gone(side))
      return { ...piece(place(STUMP, { at: shoulder, turn: 100, scale: 1.2 }), spot, placement), hand: [] };
    if (carry && !lost(side)) {
      const posed = reaching(limb(side), [carry[side][0] * facing, carry[side][1]]);
      return { ...fitted(posed.arm, []), hand: place(posed.held, placement) };
    }
    const item = lost(side) ? null : inHand;
    const posed = holding(limb(side), item, { right: CENTRE - MARGIN, bottom: hipHeight });
    return { ...fitted(posed.arm, posed.held), hand: [], item: item ?? undefined };
  };
  const rightArm = arm('rightArm', look.rightHand, -1);
  const leftArm = arm('leftArm', look.leftHand, 1);

  const head = gone('head') ? STUMP : (artFor(HEADS, look.head) ?? PLAIN_HEAD);
  const backDrawing = gone('back') ? place(STUMP, { at: [22, -3], turn: 20 }) : back.drawing;
  const backHeight = Math.min(bulk, (collar[1] - MARGIN) / -bounds(backDrawing).top);
  const stillHeld = twoHander !== null && carry !== null && !(lost('rightArm') && lost('leftArm'));
  const emblem = look.emblem ? place(place(DECALS[look.emblem], decal), { at: hip }) : [];
  const slot = (id: string | null, part: Piece, worn: Drawing = []): Piece =>
    id === null ? unchosen(part, worn) : { ...part, drawing: draw(part.drawing, worn) };

  return {
    pieces: {
      back: slot(look.back, piece(backDrawing, back.spot, { at: collar, scale: backHeight, scaleX: bulk })),
      legs: slot(look.legs, piece(legs.drawing, legs.spot, { at: hip, scale: stance[1], scaleX: stance[0] })),
      core: slot(look.chassis, piece(torso, [-shoulder[0] * 0.4, neck * 0.66], { at: hip }), emblem),
      head: slot(look.head, piece(head, [-5, -18], { at: collar, turn: lost('core') ? 16 : 0, scale: (2 + bulk) / 3 })),
      rightArm,
      leftArm,
    },
    shared: stillHeld
      ? { item: twoHander, drawing: draw(place(carry.drawing, { at: hip }), rightArm.hand, leftArm.hand) }
      : null,
  };
}
