import type { ReactNode } from 'react';
import { type Effect, MOST_EFFECTS } from '../../../engine/campaign/operation/effects';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { Button } from '../../../ui/kit/Button';
import { Menu } from '../../../ui/kit/Menu';
import { EffectTerms } from './EffectTerms';
import styles from './fields.module.css';

const NAMES: Record<Effect['kind'], string> = {
  harm: 'Harm',
  damage: 'Mech damage',
  rattle: 'Rattled',
  repairs: 'Repairs',
  reserve: 'Gain a reserve',
  loseReserve: 'Lose a reserve',
  mark: 'Mark',
  rest: 'A rest',
  refit: 'A refit',
  circumstances: 'Circumstances change',
};

const newEffects = ({ reserves }: Pack): Effect[] => [
  { kind: 'harm', grade: 'slight', who: 'involved' },
  { kind: 'damage', part: 'core', amount: 2, who: 'involved' },
  { kind: 'rattle', who: 'involved' },
  { kind: 'repairs', by: -1, who: 'involved' },
  ...reserves.slice(0, 1).map(({ id }): Effect => ({ kind: 'reserve', reserve: id })),
  { kind: 'loseReserve' },
  { kind: 'mark', mark: 'new-mark', by: 1 },
  { kind: 'rest' },
  { kind: 'refit' },
  { kind: 'circumstances' },
];

interface EffectsFieldProps {
  pack: Pack;
  /** Its name for a screen reader. */
  label: string;
  value: readonly Effect[];
  /** The kinds that are not offered. */
  without?: readonly Effect['kind'][];
  onChange: (effects: Effect[]) => void;
}

export function EffectsField({ pack, label, value, without = [], onChange }: EffectsFieldProps): ReactNode {
  const put = (place: number, effect: Effect | null): void =>
    onChange(effect ? value.with(place, effect) : value.toSpliced(place, 1));
  const offers = newEffects(pack)
    .filter(({ kind }) => !without.includes(kind))
    .map((effect) => ({ label: NAMES[effect.kind], run: () => onChange([...value, effect]) }));
  return (
    <div className={styles.effects} role="group" aria-label={label}>
      {value.map((effect, place) => (
        <div key={place} className={styles.effect} role="group" aria-label={NAMES[effect.kind]}>
          <b>{NAMES[effect.kind]}</b>
          <EffectTerms pack={pack} effect={effect} onChange={(changed) => put(place, changed)} />
          <Button onClick={() => put(place, null)}>Remove</Button>
        </div>
      ))}
      {value.length < MOST_EFFECTS && <Menu label="Add an effect" items={offers} />}
    </div>
  );
}
