import { type ReactNode, useState } from 'react';
import type { Kit as KitItem } from '../../../../engine/campaign/pack/catalogue';
import type { Loadout } from '../../../../engine/campaign/pack/sheet';
import { Button } from '../../../../ui/kit/Button';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { toggled } from './changes';
import styles from './editor.module.css';
import type { EditorProps } from './limits';

/** N13. What a pilot wears and carries on foot. */
export function Kit({ pack, sheet, limits, onChange }: EditorProps): ReactNode {
  const [pointed, setPointed] = useState<KitItem | null>(null);
  const { loadout } = sheet;
  const rack = (
    label: string,
    kind: KitItem['kind'],
    ids: string[],
    most: number,
    put: (ids: string[]) => Partial<Loadout>,
  ): ReactNode => {
    const items = pack.kit.filter((item) => item.kind === kind);
    const held = ids.filter((id) => items.some((item) => item.id === id));
    return (
      <>
        <p className="spread">
          <b>{label}</b>
          <small className="muted">
            {held.length} of {Math.min(most, items.length)}
          </small>
        </p>
        <div className={styles.rack} role="group" aria-label={label}>
          {items.map((item) => (
            <Button
              small
              key={item.id}
              aria-pressed={held.includes(item.id)}
              aria-description={item.text}
              onPointerEnter={() => setPointed(item)}
              onFocus={() => setPointed(item)}
              onClick={() => onChange({ ...sheet, loadout: { ...loadout, ...put(toggled(held, item.id, most)) } })}
            >
              {item.name}
            </Button>
          ))}
        </div>
      </>
    );
  };
  return (
    <section className={styles.group} aria-label="On foot">
      <h3>
        On foot <RuleLink rule="N13" />
      </h3>
      {rack('Armor', 'armor', loadout.armor ? [loadout.armor] : [], 1, ([armor = null]) => ({ armor }))}
      {rack('Weapons', 'weapon', loadout.weapons, limits.weapons, (weapons) => ({ weapons }))}
      {rack('Gear', 'gear', loadout.gear, limits.gear, (gear) => ({ gear }))}
      <small className={`${styles.caption} muted`}>
        {pointed
          ? `${pointed.name}. ${pointed.text}`
          : `Armor takes ${pack.numbers.pilot.armor} off each harm. Weapons and gear open approaches, or give 1 Accuracy where they fit.`}
      </small>
    </section>
  );
}
