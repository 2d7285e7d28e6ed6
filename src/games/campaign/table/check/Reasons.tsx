import type { ReactNode } from 'react';
import type { Modifier } from '../../../../engine/campaign/model/terms';
import { signed } from '../../../../saves/words';
import { Modifiers } from '../../../../ui/table/Odds';
import styles from './check.module.css';

const RULES: Record<Modifier['source'], string> = {
  trigger: 'N10',
  skill: 'N12',
  background: 'N11',
  teamwork: 'N3',
  kit: 'N13',
  reserve: 'N22',
  terms: 'N4',
  rattled: 'N2',
};

/** N2. Each modifier of a roll with its reason. Accuracy is "+d6", and Difficulty "−d6". */
export function Reasons({ modifiers }: { modifiers: readonly Modifier[] }): ReactNode {
  const reasons = modifiers.map(({ source, name, bonus, dice }) => ({
    label: name,
    rule: RULES[source],
    helps: bonus >= 0 && dice >= 0,
    marks: dice === 0 ? [signed(bonus)] : Array.from({ length: Math.abs(dice) }, () => (dice > 0 ? '+d6' : '−d6')),
  }));
  return (
    <div className={styles.reasons}>
      <Modifiers label="Modifiers" modifiers={reasons} none="A bare d20: nothing helps or hinders." />
    </div>
  );
}
