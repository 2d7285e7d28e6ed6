import { columnOf, distance, rowOf, type Square } from '../../../engine/core/square';
import { squareName } from '../../../engine/core/squareName';
import { isAtBeacon } from '../../../engine/tandem/board/ground';
import type { Terrain } from '../../../engine/tandem/board/map';
import { beaconHolder } from '../../../engine/tandem/flow/battles';
import { battleOf } from '../../../engine/tandem/model/state';
import { heatLeft, metalLeft, type Unit } from '../../../engine/tandem/model/unit';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { boardIn, type Scene } from '../../../engine/tandem/scene';
import { counted } from '../../../saves/words';
import { conditionsOf } from './conditions';
import { TERRAIN_NAMES } from './labels';
import { orderName, sideName } from './names';

/** Such as "5 squares: 5 east, 2 north". */
export function bearingText(from: Square, to: Square): string {
  if (from === to) return 'here';
  const [right, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const [across, along] = [right > 0 ? 'east' : 'west', down > 0 ? 'south' : 'north'];
  const squares = counted(distance(from, to), 'square');
  if (right === 0 || down === 0) return `${squares} ${right === 0 ? along : across}`;
  return `${squares}: ${Math.abs(right)} ${across}, ${Math.abs(down)} ${along}`;
}

/** T30. When a marked Order lands. */
export const landingText = (round: number, now: number): string =>
  `lands ${round > now ? 'next' : 'this'} round, before the Slow turns`;

/** All that a token shows of how its unit stands. */
export function standingText(pack: Pack, unit: Unit): string {
  const gauges = unit.veil.block
    ? ['not Scanned', unit.underHalf ? 'under half Metal' : 'at least half Metal']
    : [`${metalLeft(unit)} of ${unit.spec.metal} Metal`, `${heatLeft(unit)} of ${unit.spec.heat} Heat`];
  const conditions = conditionsOf(pack, unit).map(({ label }) => label);
  return [...(unit.target ? ['marked by the goal'] : []), ...gauges, ...conditions].join(', ');
}

export function holderText(scene: Scene): string {
  const holder = beaconHolder(scene);
  return holder === null ? 'Nobody holds it' : `Held by ${sideName(scene.state, holder)}`;
}

/** What a terrain does, with the pack's numbers. */
export function terrainNote({ numbers }: Pack, terrain: Terrain): string {
  const difficult = `Costs ${numbers.movement.difficultCost} Move`;
  const notes: Partial<Record<Terrain, string>> = {
    wall: 'Blocks movement and sight',
    lowCover: 'Blocks movement, but not sight',
    rubble: difficult,
    thicket: `${difficult}, and burns until it is put out`,
    exit: 'A mech can leave the battle from here',
  };
  return notes[terrain] ?? '';
}

/** A square, and all that lies on it but a unit. Each is a short sentence without its full stop. */
export function groundFacts(scene: Scene, at: Square): string[] {
  const [board, { pack }] = [boardIn(scene), scene];
  const { ground, marks, round } = battleOf(scene.state);
  const terrain = board.terrain[at] ?? 'open';
  const here = <T extends { square: Square }>(things: T[]): T[] => things.filter(({ square }) => square === at);
  const note = terrainNote(pack, terrain);
  const name = terrain.endsWith('Deployment') ? 'Deployment square' : TERRAIN_NAMES[terrain];
  return [
    `${squareName(at)} · ${name}${note && `. ${note}`}`,
    ...(isAtBeacon(board, at) && terrain !== 'beacon' && !board.solid[at] ? ['Next to the beacon'] : []),
    ...here(ground.smoke).map(({ until }) => `Smoke blocks sight until round ${until} ends`),
    ...here(ground.fires).map(
      ({ until }) => `Fire burns until ${until === null ? 'it is put out' : `round ${until} ends`}`,
    ),
    ...ground.covers
      .filter(({ squares }) => squares.includes(at))
      .map(({ order }) => `${orderName(pack, order)}: low cover`),
    ...here(ground.turrets).map(() => 'A turret, which any adjacent Pilot can man'),
    ...here(ground.wrecks).map(({ salvage }) =>
      salvage ? 'A wreck, to salvage by walking over it' : 'A stripped wreck',
    ),
    ...here(ground.crates).map(() => 'A crate, to take by walking over it'),
    ...marks
      .filter(({ squares }) => squares.includes(at))
      .map((mark) => `${orderName(pack, mark.order)} ${landingText(mark.round, round)}`),
  ];
}
