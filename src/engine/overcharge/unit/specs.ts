import type { Spec } from '../model/terms';
import type { Enemy } from '../pack/battles';
import { itemOf } from '../pack/lookup';
import type { Pack } from '../pack/pack';
import type { Build } from '../pack/squad';

type Stats = Pick<Spec, 'size' | 'hp' | 'speed' | 'sensors' | 'hull' | 'processing' | 'engineering'>;
type Identity = Pick<Spec, 'kind' | 'name' | 'drawing' | 'gear'>;

/** O2. */
function machineSpec(pack: Pack, identity: Identity, stats: Stats): Spec {
  const { size, hp, speed, sensors, hull, processing, engineering } = stats;
  const heatCap = pack.numbers.build.heatCap + engineering;
  return { ...identity, face: null, size, hp, speed, heatCap, sensors, hull, processing, engineering };
}

const NO_STATS = { size: 0, heatCap: 0, sensors: 0, hull: 0, processing: 0, engineering: 0 } as const;

/** O2. */
const footSpec = (pack: Pack, who: Pick<Spec, 'name' | 'drawing' | 'face' | 'gear'>): Spec => ({
  kind: 'pilot',
  ...who,
  ...NO_STATS,
  ...pack.numbers.onFoot,
});

/** The pilot's points are tuned into the mech, and stay with it whoever is inside. */
export function mechSpec(pack: Pack, build: Build): Spec {
  const frame = itemOf(pack, 'frames', build.frame);
  const identity = { name: build.name, drawing: frame.drawing ?? frame.id, gear: [...build.weapons, ...build.systems] };
  return machineSpec(
    pack,
    { kind: 'mech', ...identity },
    {
      ...frame,
      hull: frame.hull + build.hull,
      processing: frame.processing + build.processing,
      engineering: frame.engineering + build.engineering,
    },
  );
}

export const pilotSpec = (pack: Pack, { pilot, pilotWeapons, directive }: Build): Spec =>
  footSpec(pack, { ...pilot, drawing: null, gear: [...pilotWeapons, ...(directive === null ? [] : [directive])] });

export function enemySpec(pack: Pack, enemy: Enemy): Spec {
  const { name, drawing = enemy.id } = enemy;
  return enemy.kind === 'infantry'
    ? footSpec(pack, { name, drawing, face: null, gear: enemy.pilotWeapons })
    : machineSpec(pack, { kind: enemy.kind, name, drawing, gear: [...enemy.weapons, ...enemy.systems] }, enemy);
}

export const enemyPilotSpec = (pack: Pack, enemy: Enemy): Spec | null =>
  enemy.kind === 'mech'
    ? footSpec(pack, { name: `${enemy.name.slice(0, 54)} pilot`, drawing: null, face: null, gear: enemy.pilotWeapons })
    : null;
