import { type ReactNode, useState } from 'react';
import type { Mech, State } from '../../../engine/ironsprue/model/state';
import { LOCATIONS, MOUNTS } from '../../../engine/ironsprue/pack/build';
import { Button } from '../../../ui/kit/Button';
import { Modal } from '../../../ui/kit/Modal';
import { TeamName } from '../../../ui/kit/TeamName';
import { PartIcon } from '../art/PartIcon';
import { mechName } from '../words/names';
import type { Finding } from './figures/findings';
import styles from './part-choice.module.css';

function fitted({ spec }: Mech): Pick<Finding, 'place' | 'part'>[] {
  const all = [
    ...MOUNTS.flatMap((mount) => spec.gear[mount] ?? []).map(({ item }) => ({ place: 'item' as const, part: item })),
    ...LOCATIONS.map((place) => ({ place, part: spec.parts[place] })),
  ];
  return all.filter(({ part }, index) => all.findIndex((other) => other.part.name === part.name) === index);
}

interface PartChoiceProps {
  state: State;
  name: string;
  onChoose: (name: string) => void;
}

/** Picks one of the parts and weapons that were fielded, by its name. An empty name is no choice. */
export function PartChoice({ state, name, onChoose }: PartChoiceProps): ReactNode {
  const [open, setOpen] = useState(false);
  const choose = (chosen: string): void => {
    onChoose(chosen);
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <span className="clip">{name || 'Name a part'}</span>
      </Button>
      {open && (
        <Modal title="Which part decided it?" wide onClose={() => setOpen(false)}>
          <div className={styles.parts}>
            {state.mechs.map((mech) => (
              <div key={mech.id} role="group" aria-label={mechName(state, mech.id)}>
                <TeamName side={mech.side}>{mechName(state, mech.id)}</TeamName>
                {fitted(mech).map(({ place, part }) => (
                  <Button key={part.name} aria-pressed={part.name === name} onClick={() => choose(part.name)}>
                    <PartIcon side={mech.side} paint={mech.spec.paint} place={place} part={part} />
                    {part.name}
                  </Button>
                ))}
              </div>
            ))}
          </div>
          <Button onClick={() => choose('')}>No single part</Button>
        </Modal>
      )}
    </>
  );
}
