import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { bombardmentOdds } from '../../../../engine/ironsprue/odds/bombardment';
import { meanDamage } from '../../../../engine/ironsprue/odds/figures';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { percent } from '../../../../saves/words';
import { TeamName } from '../../../../ui/kit/TeamName';
import { Chance, OddsSection, Spread } from '../../../../ui/table/Odds';
import { OptionBox } from '../../../../ui/table/OptionBox';
import { MechSheet } from '../panel/MechSheet';
import { breakNotes } from '../panel/ShotPanel';
import type { TableView } from '../tableView';
import styles from './battle-panel.module.css';

interface BlastOddsProps {
  view: TableView;
  scene: Scene;
  mech: Mech;
  hex: Hex;
}

/** L7. The exact odds for each mech under a Bombardment. One of them is open, part by part. */
export function BlastOdds({ view: { plan, planner }, scene, mech, hex }: BlastOddsProps): ReactNode {
  const { mechs } = useMemo(() => bombardmentOdds(scene, mech, hex), [scene, mech, hex]);
  const isFriend = (id: number): boolean => mechOf(scene.state, id).side === mech.side;
  const open = mechs.find((each) => each.mech === plan.mech) ?? mechs.find((each) => !isFriend(each.mech));
  if (!open) return null;
  const target = mechOf(scene.state, open.mech);
  return (
    <>
      <MechSheet tight scene={scene} mech={target} notes={breakNotes(target, open.breaks, false, false)} />
      <div className={styles.struck} role="group" aria-label="Under the blast">
        {mechs.map(({ mech: id, damage, breaks }) => {
          const { side, spec } = mechOf(scene.state, id);
          return (
            <OptionBox key={id} chosen={id === open.mech} onChoose={() => planner.amend({ mech: id })}>
              <b className={clsx('clip', isFriend(id) && 'bad')}>
                <TeamName side={side}>
                  {isFriend(id) && 'Your own '}
                  {spec.name}
                </TeamName>
              </b>
              <span className="clip">
                {meanDamage(damage).toFixed(1)} damage · kill {percent(breaks.core)}
              </span>
            </OptionBox>
          );
        })}
      </div>
      <OddsSection>
        <Chance label="A critical hit" chance={open.anyCritical} />
        <Spread damage={open.damage} />
      </OddsSection>
    </>
  );
}
