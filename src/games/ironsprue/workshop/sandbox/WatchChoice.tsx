import type { ReactNode } from 'react';
import { AIM_COUNT, aimBetween } from '../../../../engine/core/cone';
import { distance } from '../../../../engine/core/hex';
import { heightAt } from '../../../../engine/ironsprue/board/map';
import { usableGear } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Watch } from '../../../../engine/ironsprue/model/terms';
import { type Mount, MOUNTS } from '../../../../engine/ironsprue/pack/build';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { Button } from '../../../../ui/kit/Button';
import { Choices } from '../../../../ui/kit/Choices';
import { Amount } from './Amount';
import styles from './sandbox.module.css';

interface WatchChoiceProps {
  scene: Scene;
  mech: Mech;
  onChoose: (watch: Watch | undefined) => void;
}

/** A mech's Overwatch. A new cone points at the nearest enemy, on that enemy's level. */
export function WatchChoice({ scene, mech, onChoose }: WatchChoiceProps): ReactNode {
  const watch = mech.overwatch;
  const weapons = MOUNTS.flatMap((value) => {
    const item = usableGear(mech, value)?.item;
    return item?.kind === 'ranged' ? [{ value, label: item.name }] : [];
  });
  if (weapons.length === 0) return null;
  const [enemy = mech.hex] = scene.state.mechs
    .flatMap(({ side, hex }) => (side === mech.side ? [] : [hex]))
    .sort((a, b) => distance(a, mech.hex) - distance(b, mech.hex));
  const aimed = watch ?? { aim: aimBetween(mech.hex, enemy), level: heightAt(boardIn(scene), enemy) };
  const turn = (label: string, by: number): ReactNode =>
    watch && (
      <Button small onClick={() => onChoose({ ...watch, aim: (watch.aim + by + AIM_COUNT) % AIM_COUNT })}>
        {label}
      </Button>
    );
  return (
    <section>
      <h3>Overwatch</h3>
      <Choices<Mount | null>
        label="Overwatch"
        choices={[{ value: null, label: 'None' }, ...weapons]}
        value={watch?.weapon ?? null}
        onChoose={(weapon) => onChoose(weapon ? { ...aimed, weapon } : undefined)}
      />
      {watch && (
        <div className={styles.line}>
          {turn('Turn left', -1)}
          {turn('Turn right', 1)}
          Level
          <Amount
            label="Level watched"
            value={watch.level}
            most={9}
            onChange={(level) => onChoose({ ...watch, level })}
          />
        </div>
      )}
    </section>
  );
}
