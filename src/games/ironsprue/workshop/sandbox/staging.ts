import { z } from 'zod';
import { present } from '../../../../engine/core/inconsistency';
import type { Refusal } from '../../../../engine/core/refusal';
import type { Side } from '../../../../engine/core/sides';
import { side } from '../../../../engine/core/sideSchemas';
import { isFilled } from '../../../../engine/ironsprue/build/assemble';
import {
  lastRound,
  situationRefusal,
  stagedBuildRefusal,
  stagedMechs,
} from '../../../../engine/ironsprue/flow/staging';
import { reactorCap, usableGear } from '../../../../engine/ironsprue/mech/stats';
import type { CommandOf } from '../../../../engine/ironsprue/model/commands';
import { isAlive } from '../../../../engine/ironsprue/model/lookup';
import {
  type Situation,
  situationSchema,
  type StagedMech,
  stagedMechSchema,
} from '../../../../engine/ironsprue/model/situation';
import { emptyState, type Mech } from '../../../../engine/ironsprue/model/state';
import type { Player } from '../../../../engine/ironsprue/model/terms';
import { byLocation, MOUNTS, TEAM_SIZE } from '../../../../engine/ironsprue/pack/build';
import { type Build, type DraftBuild, draftBuildSchema } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { seatsSchema } from '../../../../saves/save';
import { defaultName } from '../../table/bots/seats';
import { mapIn } from '../../../../store/packs/mapShelf';

/** A mech in the sandbox. It follows the edits of the pack's `kit` in that place, or of a mech in a stored `roster`. */
const pieceSchema = stagedMechSchema.extend({
  key: z.int(),
  side,
  build: draftBuildSchema,
  kit: z.int().optional(),
  roster: z.object({ key: z.string(), place: z.int() }).optional(),
});
export type SandboxPiece = z.infer<typeof pieceSchema>;

/** What the designer has asked for. It outlives edits of the pack, so it may ask more than the pack now allows. */
export const stagingSchema = situationSchema.pick({ round: true, score: true }).extend({
  map: z.string().nullable(),
  /** In activation order. */
  pieces: z.array(pieceSchema).max(2 * TEAM_SIZE),
  /** The key of the piece that acts next. */
  next: z.int(),
  seats: seatsSchema,
});
export type Staging = z.infer<typeof stagingSchema>;

export const buildOf = (pack: Pack, { kit, build }: SandboxPiece): DraftBuild => pack.kits[kit ?? -1] ?? build;

/** As much of a piece's condition as its mech can have under this pack. */
function possible(pack: Pack, piece: SandboxPiece & { build: Build }): StagedMech {
  const players = [[piece.build], []].map((roster) => ({ name: '', roster }));
  const mech = present(stagedMechs(pack, players, { mechs: [piece] })[0], 'such mech');
  const durability = byLocation((part) => Math.min(mech.durability[part], mech.spec.parts[part].durability));
  if (durability.core === 0) return { hex: piece.hex, durability };
  const watching = piece.overwatch && usableGear(mech, piece.overwatch.weapon)?.item.kind === 'ranged';
  const uses = MOUNTS.map(
    (mount) => [mount, Math.min(mech.loadUses[mount], mech.spec.gear[mount]?.load?.limited ?? 0)] as const,
  );
  return {
    hex: piece.hex,
    durability,
    criticals: mech.criticals.filter((part) => durability[part] > 0),
    heat: Math.min(mech.heat, reactorCap(mech)),
    states: (piece.states ?? []).filter((state) => state !== 'enraged' || pack.options.enraged !== 'off'),
    loadUses: Object.fromEntries(uses),
    ...(watching && { overwatch: piece.overwatch }),
  };
}

export interface Stage {
  scene: Scene;
  /** By a piece's key. A piece that the pack cannot assemble has none. */
  mechs: Map<number, Mech>;
  command: CommandOf<'beginMatch'> & { situation: Situation };
  /** Why it cannot be played. */
  refusal: Refusal | null;
}

/** A staging as this pack would have it: the scene to draw, and the command that begins the game. */
export function stageOf(pack: Pack, staging: Staging): Stage {
  const unfit = (piece: SandboxPiece): Refusal | null => stagedBuildRefusal(pack, buildOf(pack, piece));
  const inOrder = staging.pieces.flatMap((piece) => {
    const build = buildOf(pack, piece);
    return isFilled(build) && !unfit(piece) ? [{ ...piece, build }] : [];
  });
  const byId = inOrder.toSorted((a, b) => a.side - b.side);
  const player = (of: Side): Player => ({
    name: defaultName(staging.seats, of),
    roster: byId.filter((piece) => piece.side === of).map(({ build }) => build),
  });
  const players: [Player, Player] = [player(0), player(1)];
  const conditions = byId.map((piece) => possible(pack, piece));
  const mechs = stagedMechs(pack, players, { mechs: conditions });
  const order = inOrder.map((piece) => byId.indexOf(piece));
  // If the mech that was to act is a wreck or gone, the next one standing acts.
  const from = Math.max(
    0,
    inOrder.findIndex(({ key }) => key === staging.next),
  );
  const next =
    [...order.slice(from), ...order].find((id) => mechs.some((mech) => mech.id === id && isAlive(mech))) ?? 0;
  const situation = {
    mechs: conditions,
    order,
    next,
    round: Math.min(staging.round, lastRound(pack)),
    score: staging.score,
  };
  const map = mapIn(pack, staging.map).id;
  const command: Stage['command'] = { type: 'beginMatch', players, length: 1, pool: [map], situation };
  return {
    scene: { pack, state: { ...emptyState(), map, mechs } },
    mechs: new Map(mechs.map((mech) => [present(byId[mech.id], 'such mech').key, mech])),
    command,
    refusal: staging.pieces.flatMap((piece) => unfit(piece) ?? [])[0] ?? situationRefusal(pack, command, situation),
  };
}
