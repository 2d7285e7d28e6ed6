import type { ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { unitAt } from '../../../../engine/overcharge/board/space';
import type { Danger } from '../../../../engine/overcharge/odds/threats';
import type { Scene } from '../../../../engine/overcharge/scene';
import { canEngage } from '../../../../engine/overcharge/unit/engagement';
import { listed } from '../../../../saves/words';
import { useInput } from '../../../../ui/kit/input';
import { unitName } from '../../words/names';
import { groundFacts } from '../../words/places';
import { usePlanning } from '../planning';
import styles from './marks.module.css';
import type { Prospects } from './prospects';

const needsOvercharge = ({ weapons }: Danger): boolean => weapons.every(({ overcharge }) => overcharge);

/** Who could Fight a unit where its move ends. */
export function Dangers({ scene, dangers }: { scene: Scene; dangers: readonly Danger[] }): ReactNode {
  const names = (some: Danger[]): string =>
    some.length > 3 ? `${some.length} enemies` : listed(some.map(({ unit }) => unitName(scene.state, unit)));
  const [near, far] = [dangers.filter((each) => !needsOvercharge(each)), dangers.filter(needsOvercharge)];
  return (
    <>
      {near.length > 0 && <p className="bad">In reach of {names(near)}.</p>}
      {far.length > 0 && <p>With Overcharge, in reach of {names(far)}.</p>}
      {dangers.length === 0 && <p className="good">Out of every enemy’s reach.</p>}
    </>
  );
}

/** What is on the hex that is pointed at, and with `prospects` what a move there would face. */
export function PointerCard({ scene, hex, prospects }: { scene: Scene; hex: Hex; prospects?: Prospects }): ReactNode {
  const byKeys = usePlanning(({ cursor }) => cursor === 'moved');
  const byTouch = useInput((input) => input === 'touch');
  const unit = unitAt(scene.state, hex);
  const lines = groundFacts(scene, hex).map((line) => <p key={line}>{line}</p>);
  return (
    <div className={styles.card}>
      {unit && (
        <p>
          <b>{unitName(scene.state, unit.id)}</b>: {byKeys ? 'press I' : byTouch ? 'hold' : 'right-click'} to{' '}
          {canEngage(unit) ? 'see its reach' : 'inspect'}
        </p>
      )}
      {lines}
      {prospects && <Dangers scene={scene} dangers={prospects.dangers} />}
    </div>
  );
}
