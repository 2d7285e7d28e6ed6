import type { ReactNode } from 'react';
import type { System, Weapon } from '../../../engine/overcharge/pack/catalogue';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import { sizeOf } from '../../../engine/overcharge/squad/legality';
import { counted } from '../../../saves/words';
import type { BuildEditorProps } from './changes';
import { Rack } from './Rack';

function kindOf({ effect }: System): string {
  if (effect === 'tech') return 'Tech';
  return effect === 'bonus' || effect === 'trait' ? 'Always on' : 'Actions';
}

/** The mech's weapons and systems, and the pilot's directive and weapons. */
export function Racks(props: BuildEditorProps): ReactNode {
  const { pack, build } = props;
  const { mounts = 0, slots = 0 } = indexOf(pack).frames.get(build.frame) ?? {};
  const supplied = (wanted: Weapon['supply']): Weapon[] =>
    pack.weapons.filter(({ supply }) => supply === wanted).sort((a, b) => a.size - b.size);
  return (
    <>
      <Rack
        {...props}
        title="Weapons"
        noun="weapon"
        room={`${sizeOf(pack, build.weapons)} of ${counted(mounts, 'mount')}`}
        fitted={build.weapons}
        offered={supplied('mech').map(({ id, size }) => ({ id, kind: `Size ${size}` }))}
        holding={(weapons) => ({ weapons })}
      />
      <Rack
        {...props}
        title="Systems"
        noun="system"
        room={`${build.systems.length} of ${counted(slots, 'slot')}`}
        fitted={build.systems}
        offered={pack.systems.map((system) => ({ id: system.id, kind: kindOf(system) }))}
        holding={(systems) => ({ systems })}
      />
      <Rack
        {...props}
        title="Directive"
        noun="directive"
        fitted={build.directive === null ? [] : [build.directive]}
        offered={pack.directives.map(({ id }) => ({ id, kind: 'Directives' }))}
        holding={(ids) => ({ directive: ids.at(-1) ?? null })}
      />
      <Rack
        {...props}
        title="On foot"
        noun="pilot weapon"
        room={`${sizeOf(pack, build.pilotWeapons)} of ${counted(pack.numbers.build.hands, 'hand')}`}
        fitted={build.pilotWeapons}
        offered={supplied('pilot').map(({ id }) => ({ id, kind: 'Pilot weapons' }))}
        holding={(pilotWeapons) => ({ pilotWeapons })}
      />
    </>
  );
}
