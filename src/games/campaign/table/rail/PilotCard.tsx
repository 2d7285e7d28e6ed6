import { type ReactNode, useState } from 'react';
import { durabilityLeft, fullDurability, fullHp } from '../../../../engine/campaign/company/stats';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { listed } from '../../../../saves/words';
import { lazy } from '../../../../ui/kit/lazy';
import { Portrait } from '../../art/Portrait';
import { healthOf } from '../health';
import { useStory } from '../story';
import styles from './rail.module.css';

const SheetDialog = lazy(() => import('../../company/SheetDialog'));

/** A pilot's HP and state, and their mech's parts. It opens their sheet. */
export function PilotCard({ id }: { id: PilotId }): ReactNode {
  const { scene } = useStory();
  const [open, setOpen] = useState(false);
  const { pack, state } = scene;
  const pilot = pilotOf(state, id);
  const { name, hp, status, rattled, wrecked, loadout } = pilot;
  const full = fullHp(pack, state.level);
  const parts = LOCATIONS.map((part) => ({
    name: PART_NAMES[part],
    left: durabilityLeft(pack, pilot, part),
    whole: fullDurability(pack, pilot, part),
  }));
  const lost = parts.flatMap((part) => (part.left === 0 ? part.name : []));
  const isDamaged = parts.some(({ left, whole }) => left < whole);
  const damage = wrecked ? 'Wrecked' : lost.length > 0 ? `No ${listed(lost)}` : isDamaged && 'Damaged';
  const trouble = status === 'dead' ? 'Dead' : status === 'down' ? 'Down and Out' : rattled && 'Rattled';
  return (
    <>
      <button type="button" className={styles.pilot} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Portrait face={pilot.face} health={healthOf(scene, pilot)} />
        <b className="clip">{name}</b>{' '}
        <span className={styles.hp}>
          <span className={styles.pips} aria-hidden>
            {Array.from({ length: Math.min(full, 20) }, (_, at) => (
              <i key={at} data-full={at < (hp * Math.min(full, 20)) / full} />
            ))}
          </span>
          <small>
            {hp}/{full} <span>HP</span>
          </small>
        </span>{' '}
        {trouble && <strong className={styles.trouble}>{trouble}</strong>}{' '}
        <span className={styles.mech}>
          <small className="clip">
            {loadout.mech.name} {damage && <b className="bad">{damage}</b>}
          </small>
          <span className={styles.parts} aria-hidden>
            {parts.map(({ name, left, whole }) => (
              <i key={name} title={`${name}: ${left} of ${whole}`} data-lost={wrecked || left === 0}>
                <i style={{ height: `${(100 * left) / whole}%` }} />
              </i>
            ))}
          </span>
        </span>
      </button>
      {open && <SheetDialog pilot={id} onClose={() => setOpen(false)} />}
    </>
  );
}
