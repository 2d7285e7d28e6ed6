import type { ReactNode } from 'react';
import { forcesOf, goalCount } from '../../../engine/tandem/flow/goals';
import { itemOf } from '../../../engine/tandem/pack/lookup';
import type { BattlePlan } from '../../../engine/tandem/pack/missions';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { Scene } from '../../../engine/tandem/scene';
import { counted } from '../../../saves/words';
import { MapThumb } from '../board/MapThumb';
import { goalText } from '../words/items';
import styles from './battle-brief.module.css';

interface Labelled {
  battle: BattlePlan;
  /** Goes before its name, such as "Next". */
  label: string;
}

/** Some words about a battle, beside its map. */
export function BattleNote({
  pack,
  battle,
  label,
  children,
}: Labelled & { pack: Pack; children: ReactNode }): ReactNode {
  return (
    <div className={styles.brief}>
      <div className={styles.map}>
        <MapThumb map={itemOf(pack, 'maps', battle.map)} />
      </div>
      <h3>
        <span className="muted">{label} · </span>
        {battle.name}
      </h3>
      {children}
    </div>
  );
}

/** A battle to come: its ground, its goal and its words. T18: it tells nothing of the enemy. */
export function BattleBrief({ scene, battle, label }: Labelled & { scene: Scene }): ReactNode {
  const { pack } = scene;
  const goal = { kind: battle.goal.kind, count: goalCount(scene, battle) };
  const targets = forcesOf(scene, battle).filter(({ role }) => role === 'target');
  return (
    <BattleNote pack={pack} battle={battle} label={label}>
      <p>
        <b>{goalText(goal, targets.length)}</b>
      </p>
      <p>
        {battle.text}{' '}
        <span className="muted">{counted(battle.rounds ?? pack.numbers.career.rounds, 'round')} at most.</span>
      </p>
    </BattleNote>
  );
}
