import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Build } from '../../../engine/overcharge/pack/squad';
import { profileOf } from '../../../engine/overcharge/squad/profile';
import { Face } from '../../../ui/ink/Face';
import { Portrait } from '../art/Portrait';
import styles from './lineup.module.css';

interface OfSide {
  pack: Pack;
  side: Side;
}

/** A mech as built, over its name and its pilot. */
export function Crewed({ pack, build, side }: OfSide & { build: Build }): ReactNode {
  const spec = profileOf(pack, build)?.spec;
  return (
    <div className={styles.crewed}>
      {spec && <Portrait className={styles.mech} pack={pack} spec={spec} side={side} />}
      <Face className={styles.face} face={build.pilot.face} wears="helmet" side={side} />
      <b className="clip">{build.name}</b>
      <small className="clip muted">{build.pilot.name}</small>
    </div>
  );
}

export function Lineup({ builds, ...rest }: OfSide & { builds: readonly Build[] }): ReactNode {
  return (
    <div className={styles.lineup}>
      {builds.map((build, place) => (
        <Crewed key={place} build={build} {...rest} />
      ))}
    </div>
  );
}
