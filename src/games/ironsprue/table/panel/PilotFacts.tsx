import clsx from 'clsx';
import type { ReactNode } from 'react';
import { areBonded, kinship } from '../../../../engine/ironsprue/build/kinship';
import { abilitiesHeld, isTriggered, partnerInRange } from '../../../../engine/ironsprue/mech/abilities';
import { alliesOf, enemiesOf, isAlive, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Ability } from '../../../../engine/ironsprue/pack/ability';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { abilityText } from '../../words/abilities';
import { hexes, listed } from '../../../../saves/words';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import styles from './pilot-facts.module.css';
import { useBattleViews } from '../battle/WithBattleViews';

interface PilotFactsProps {
  scene: Scene;
  mech: Mech;
  /** Leaves out what an inactive Ability would do. */
  brief?: boolean;
}

type HeldProps = PilotFactsProps & { ability: Ability; source: string; rule: string };

/** An Ability or a support effect that the mech has: what it does, where it comes from, and whether it applies now. */
function Held({ scene, mech, ability, source, rule }: HeldProps): ReactNode {
  const applies = (foe?: Mech): boolean => isAlive(mech) && isTriggered(scene, ability.when, mech, foe);
  const foes = enemiesOf(scene.state, mech)
    .filter(applies)
    .map(({ spec }) => spec.name);
  const now = applies()
    ? 'applies now'
    : foes.length > 0
      ? `applies against ${listed(foes)}`
      : 'its condition is not met now';
  return (
    <li className={applies() || foes.length > 0 ? styles.lit : undefined}>
      <RuleLink rule={rule} />
      <b>{ability.name}.</b> {abilityText(ability)}{' '}
      <span className="muted">
        {source}; {now}.
      </span>
    </li>
  );
}

/** D3, D4, C6. The Ability, any support effects and the Bond: whether each works now, and why. */
export function PilotFacts({ scene, mech, brief }: PilotFactsProps): ReactNode {
  const { pilot, parts } = mech.spec;
  const battle = useBattleViews();
  const kin = mech.abilityThrough === null ? null : mechOf(scene.state, mech.abilityThrough).spec.pilot;
  const through = kin && `Active through ${kin.name} (${kinship(pilot, kin) ?? ''})`;
  const lent = abilitiesHeld(scene, mech).filter(({ source }) => source === 'support');
  const lender = ({ id, spec }: Mech): string => (id === mech.id ? 'From its Back' : `From ${spec.name}`);
  const { support } = parts.back;
  const partner = isAlive(mech)
    ? alliesOf(scene.state, mech).find((ally) => areBonded(pilot, ally.spec.pilot))
    : undefined;
  const close = partnerInRange(scene, mech) !== undefined;
  return (
    <ul className={clsx(styles.facts, 'plain-list')}>
      {battle && <battle.Facts scene={scene} mech={mech} brief={brief} />}
      {through ? (
        <Held scene={scene} mech={mech} ability={pilot.ability} source={through} rule="D3" />
      ) : (
        <li className="muted">
          <RuleLink rule="D3" />
          <b>{pilot.ability.name}.</b> {!brief && abilityText(pilot.ability)} Inactive: no other {pilot.faction} pilot
          or {pilot.specialty} is fielded.
        </li>
      )}
      {lent.map((held) => (
        <Held key={held.name} scene={scene} mech={mech} ability={held} source={lender(held.from)} rule="C6" />
      ))}
      {support && isAlive(mech) && !lent.some(({ name }) => name === support.name) && (
        <li className="muted">
          <b>{support.name}.</b> Stopped: the Back is not working.
        </li>
      )}
      {partner && (
        <li className={close ? styles.lit : 'muted'}>
          <RuleLink rule="D4" />
          <b>Bond with {partner.spec.name}.</b>{' '}
          {close ? 'In range now.' : `Not within ${hexes(scene.pack.numbers.activation.bondRange)}.`}
        </li>
      )}
    </ul>
  );
}
