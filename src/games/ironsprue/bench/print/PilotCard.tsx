import type { ReactNode } from 'react';
import { areBonded, kinship } from '../../../../engine/ironsprue/build/kinship';
import { initiativeModifier, sensors } from '../../../../engine/ironsprue/mech/stats';
import type { Spec } from '../../../../engine/ironsprue/model/spec';
import { hexes, signed } from '../../../../saves/words';
import { conditionDice } from '../../words/conditionDice';
import { abilityText } from '../../words/abilities';
import { Blank, Box } from '../../../../ui/bench/Boxes';
import styles from './record-sheets.module.css';
import type { SheetSubject } from './subject';

/** D1 to D4, I3, C6. `allies` is the rest of the roster. */
export function PilotCard({ scene, mech, allies }: SheetSubject & { allies: Spec[] }): ReactNode {
  const { pilots, numbers, options } = scene.pack;
  const { pilot, parts } = mech.spec;
  const { support } = parts.back;
  const kin = allies.filter((ally) => kinship(pilot, ally.pilot)).map((ally) => ally.pilot.name);
  const partner = pilots.find((other) => areBonded(pilot, other));
  const initiative = initiativeModifier(mech.spec, numbers);
  return (
    <section role="group" aria-label="Pilot">
      <h3>
        {pilot.name}{' '}
        <small>
          {pilot.faction} · {pilot.specialty}
        </small>
      </h3>
      <p className={styles.skills}>
        Gunnery <b>{pilot.gunnery}</b> · Piloting <b>{pilot.piloting}</b> · Systems <b>{pilot.systems}</b> · Initiative{' '}
        <b>{pilot.initiative}</b>
      </p>
      {options.activationOrder === 'rolled' && (
        <p>
          <b>Initiative roll:</b> d20 {signed(initiative)} = <Blank />
        </p>
      )}
      <p>
        <b>Lock On:</b> d20 {signed(pilot.systems)} against E-Def, in sight and within {hexes(sensors(mech))}.
      </p>
      <p>
        <Box /> <b>{pilot.ability.name}:</b> {abilityText(pilot.ability)}{' '}
        {kin.length > 0
          ? `Active if fielded with ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(kin)}.`
          : 'Needs an ally of its Faction or Specialty.'}
      </p>
      {partner && (
        <p>
          <b>Bond:</b> within {hexes(numbers.activation.bondRange)} of {partner.name}, both attack with{' '}
          {conditionDice(numbers.conditions.bond)}.
        </p>
      )}
      {support && (
        <p>
          <b>{support.name}</b> (Back): {abilityText(support)}
        </p>
      )}
    </section>
  );
}
