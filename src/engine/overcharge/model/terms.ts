import { z } from 'zod';
import { count, id, modifier, name } from '../../core/fields';
import { HEX_COUNT } from '../../core/hex';
import { characterSchema } from '../../core/people';
import { LARGEST_SIZE, LASTING_EFFECTS } from '../pack/terms';

/** A unit's place in `state.units`. */
export type UnitId = number;
export const unitId = count(99);
export const hex = count(HEX_COUNT - 1);
export const hexes = z.array(hex).max(HEX_COUNT);
/** A place in `DIRECTIONS`. */
const direction = count(5);
export const amount = count(9999);
export const face = z.int().min(1).max(20);
export const faces = z.array(face).max(12);
/** A place in a unit's gear, or among a map's things. */
export const slot = count(99);

/** O2. A mech's or a pilot's stats, without what its gear adds. It is never changed. */
export const spec = z.object({
  kind: z.enum(['mech', 'drone', 'pilot']),
  name,
  /** The ID of the frame or the enemy whose drawing it has. A squad's pilot has none, but a face. */
  drawing: id.nullable(),
  face: characterSchema.shape.face.nullable(),
  size: count(LARGEST_SIZE),
  hp: count(999),
  speed: count(),
  heatCap: count(),
  sensors: count(),
  hull: count(),
  processing: count(),
  engineering: count(),
  /** A mech's weapons and systems, or a pilot's weapons and directive. */
  gear: z.array(id).max(30),
});
export type Spec = z.infer<typeof spec>;

/** O29. `turns` counts down as each of its bearer's turns ends. */
export const techEffect = z.object({ kind: z.enum(LASTING_EFFECTS), amount: count(), turns: count() });
export type TechEffect = z.infer<typeof techEffect>;

/** O3. A d6 and what is added to it, against the total needed. */
export const check = z.object({ face, bonus: modifier, needed: count(), passed: z.boolean() });
export type Check = z.infer<typeof check>;

/** What a Fight is aimed at: one unit, or the start of an area and the way that it runs. */
export const aim = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('unit'), unit: unitId }),
  z.object({ kind: z.literal('area'), hex, direction }),
]);
export type Aim = z.infer<typeof aim>;

export const damageCause = z.enum(['attack', 'fall', 'hazard', 'meltdown']);
export type DamageCause = z.infer<typeof damageCause>;
