import clsx from 'clsx';
import type { ReactNode } from 'react';
import { totalOf } from '../../../../engine/tandem/attack/plan';
import type { Forecast } from '../../../../engine/tandem/odds/forecast';
import type { Seat } from '../../../../engine/tandem/pack/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import { listed, numeral, signed } from '../../../../saves/words';
import { Chance, Modifiers, Spread } from '../../../../ui/table/Odds';
import { weaponEffect } from '../../words/items';
import { DAMAGE_BONUSES, MODIFIERS, STAT_NAMES } from '../../words/labels';
import styles from './attack-odds.module.css';

/** T2. The number to roll at or under. */
export function TargetNumber({ needed, children }: { needed: number; children: ReactNode }): ReactNode {
  return (
    <div className={clsx(styles.check, 'row')}>
      <p className={styles.needed}>
        <b>{numeral(needed)}</b> <small>or less</small>
      </p>
      <div>{children}</div>
    </div>
  );
}

function damageText({ plan }: Forecast): string {
  const { count, sides, bonuses, charge, plated, lastStand } = plan;
  const number = totalOf(bonuses);
  const extras = [...bonuses, { cause: 'charge' as const, amount: charge }]
    .filter(({ cause, amount }) => cause !== 'number' && amount !== 0)
    .map(({ cause, amount }) => `${DAMAGE_BONUSES[cause].label} ${signed(amount)}`);
  const hit = `${count}d${sides}${number + charge === 0 ? '' : signed(number + charge)}`;
  return [
    `A Direct Hit does ${hit}, and a graze ${lastStand ? 'nothing, for Last Stand' : Math.max(0, number)}.`,
    extras.length > 0 ? `That counts ${listed(extras)}.` : '',
    plated ? 'Plating stops a roll of 1.' : '',
    weaponEffect(plan.arm.weapon),
  ].join(' ');
}

/** T13. An attack's target number with each modifier, and its exact odds. */
export function AttackOdds({ scene, seat, forecast }: { scene: Scene; seat: Seat; forecast: Forecast }): ReactNode {
  const { plan, odds } = forecast;
  const { target } = plan;
  const mech = target.kind === 'mech' ? scene.state.units[target.unit] : undefined;
  const modifiers = plan.modifiers.map(({ cause, amount }) => ({
    ...MODIFIERS[cause],
    helps: amount < 0,
    marks: [signed(amount)],
  }));
  return (
    <>
      <TargetNumber needed={plan.needed}>
        <p>
          A d20 against {STAT_NAMES[seat]} <b>{plan.stat}</b>
        </p>
        <Modifiers label="Modifiers to the roll" modifiers={modifiers} none="No modifiers" />
      </TargetNumber>
      <Chance label="Direct Hit" chance={odds.directHit} />
      <Chance label="Grazing Blow" chance={odds.graze} />
      {odds.miss > 0 && <Chance label="Misses, for Camouflage" chance={odds.miss} />}
      {odds.misfire > 0 && <Chance label="Fails to fire" chance={odds.misfire} />}
      {odds.kill !== null && <Chance label="Destroyed" chance={odds.kill} />}
      <Spread damage={odds.damage} />
      <p className="muted">
        {damageText(forecast)}{' '}
        {mech?.veil.block && 'It has not been Scanned, so its Metal and any plating are unknown.'}
      </p>
    </>
  );
}
