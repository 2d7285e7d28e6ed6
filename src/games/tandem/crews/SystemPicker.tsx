import type { ReactNode } from 'react';
import type { Refusal } from '../../../engine/core/refusal';
import type { Side } from '../../../engine/core/sides';
import type { Module, Weapon } from '../../../engine/tandem/pack/catalogue';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { CardButton } from '../../../ui/kit/Card';
import { Modal } from '../../../ui/kit/Modal';
import { Remark } from '../../../ui/kit/Remark';
import { SEAT_NAMES } from '../words/labels';
import styles from './system-picker.module.css';
import { SystemLine } from './SystemLine';

interface SystemPickerProps {
  title: string;
  pack: Pack;
  side: Side;
  systems: readonly (Weapon | Module)[];
  refusal?: (id: string) => Refusal | null;
  tag?: (id: string) => string | undefined;
  onChoose: (id: string) => void;
  onClose: () => void;
}

const kindOf = (system: Weapon | Module): string =>
  'seat' in system ? `${SEAT_NAMES[system.seat]}'s weapons` : 'Modules';

/** Weapons and modules to fit, by who uses them. Those that cannot be had are left out, with the reason. */
export function SystemPicker(props: SystemPickerProps): ReactNode {
  const { title, pack, side, systems, refusal, tag, onChoose, onClose } = props;
  const offered = systems.filter(({ id }) => !refusal?.(id));
  const reason = systems.map(({ id }) => refusal?.(id)).find(Boolean);
  const kinds = [...new Set(offered.map(kindOf))];
  const choose = (id: string): void => {
    onChoose(id);
    onClose();
  };
  return (
    <Modal title={title} className={kinds.length > 1 ? styles.broad : undefined} onClose={onClose}>
      {reason && <Remark tone="note">{reason.message}</Remark>}
      <div className={styles.kinds}>
        {kinds.map((kind) => (
          <section key={kind} aria-label={kind}>
            <h3>{kind}</h3>
            {offered
              .filter((system) => kindOf(system) === kind)
              .map(({ id }) => (
                <CardButton key={id} className={styles.system} onClick={() => choose(id)}>
                  <SystemLine pack={pack} id={id} side={side} tag={tag?.(id)} />
                </CardButton>
              ))}
          </section>
        ))}
      </div>
    </Modal>
  );
}
