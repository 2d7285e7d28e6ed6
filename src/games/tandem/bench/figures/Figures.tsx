import type { ReactNode } from 'react';
import { oddsByDistance, type Stance } from '../../../../engine/tandem/odds/range';
import { Choices } from '../../../../ui/kit/Choices';
import { Slider } from '../../../../ui/kit/Slider';
import { Toggle } from '../../../../ui/kit/Toggle';
import type { CrewOnBench } from '../benchStore';
import { rollsOf, specOf, targetSpec } from '../specs';
import styles from './figures.module.css';
import { MEASURES, OddsTable } from './OddsTable';
import { useRange, useRolled } from './settings';

const STANCES: [keyof Stance, label: string, tip: string][] = [
  ['aiming', 'Aimed', 'The character took Aim before the attack.'],
  ['charging', 'Charging', 'The mech has just gone its whole Move in a straight line. It matters only with Charge.'],
  ['prone', 'Target prone', 'The target is prone.'],
  ['inCover', 'Target in cover', 'The target has taken cover, which is no help against an adjacent attacker.'],
  ['camouflaged', 'Target camouflaged', 'A chassis that has Camouflage is using it.'],
];

/** Each weapon's exact odds, by distance, against each chassis. */
export function Figures(onBench: CrewOnBench): ReactNode {
  const { pack } = onBench;
  const { measure, stance } = useRange();
  const rolled = useRolled(pack);
  const spec = specOf(onBench, rolled);
  const { least, most } = rollsOf(pack);
  if (!spec) return <p className={`${styles.range} lead`}>The pack lacks this chassis. Choose another under Build.</p>;
  const targets = pack.chassis.map((chassis) => {
    const target = targetSpec(pack, chassis);
    return { id: chassis.id, target, weapons: oddsByDistance(pack, spec, target, stance) };
  });
  const top = Math.max(
    ...targets.flatMap(({ weapons }) => weapons.flatMap(({ odds }) => odds.map((each) => each.meanDamage))),
  );
  return (
    <div className={styles.range}>
      <div className={styles.setup}>
        <div className={styles.stat}>
          <p>
            Rolled stat <b>{rolled}</b>{' '}
            <span className="muted">
              gives Prowess {spec.prowess} and Precision {spec.precision}
            </span>
          </p>
          <Slider
            label="Rolled stat"
            min={least}
            max={most}
            value={rolled}
            valueText={String(rolled)}
            onChange={(to) => useRange.setState({ rolled: to })}
          />
        </div>
        <Choices
          label="Figure"
          choices={MEASURES}
          value={measure}
          onChoose={(to) => useRange.setState({ measure: to })}
        />
        <div className={styles.stances}>
          {STANCES.map(([key, label, tip]) => (
            <Toggle
              key={key}
              label={label}
              tip={tip}
              on={stance[key] ?? false}
              onChange={(on) => useRange.setState({ stance: { ...stance, [key]: on } })}
            />
          ))}
        </div>
      </div>
      {targets.map(({ id, target, weapons }) => (
        <OddsTable key={id} {...{ pack, target, weapons, measure }} top={measure === 'meanDamage' ? top : 1} />
      ))}
      <p className="muted">
        Every figure is exact, for one attack on a stock mech at full Metal, with the crew’s templates and before any
        Reaction.
      </p>
    </div>
  );
}
