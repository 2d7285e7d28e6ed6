import { type ReactNode, useState } from 'react';
import type { Side } from '../../engine/core/sides';
import { Button } from '../kit/Button';
import { Modal } from '../kit/Modal';
import { TeamName } from '../kit/TeamName';
import styles from './part-choice.module.css';

/** All that one piece brought to the game. */
export interface PartGroup {
  name: string;
  side: Side;
  parts: readonly { name: string; picture: ReactNode }[];
}

interface PartChoiceProps {
  noun: string;
  groups: readonly PartGroup[];
  name: string;
  onChoose: (name: string) => void;
}

/** Picks one of the things that were fielded, by its name. An empty name is no choice. */
export function PartChoice({ noun, groups, name, onChoose }: PartChoiceProps): ReactNode {
  const [open, setOpen] = useState(false);
  const choose = (chosen: string): void => {
    onChoose(chosen);
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <span className="clip">{name || `Name a ${noun}`}</span>
      </Button>
      {open && (
        <Modal title={`Which ${noun} decided it?`} wide onClose={() => setOpen(false)}>
          <div className={styles.parts}>
            {groups.map(({ name: owner, side, parts }, place) => (
              <div key={place} role="group" aria-label={owner}>
                <TeamName side={side}>{owner}</TeamName>
                {parts
                  .filter((part, index) => parts.findIndex((other) => other.name === part.name) === index)
                  .map((part) => (
                    <Button key={part.name} aria-pressed={part.name === name} onClick={() => choose(part.name)}>
                      {part.picture}
                      {part.name}
                    </Button>
                  ))}
              </div>
            ))}
          </div>
          <Button onClick={() => choose('')}>No single {noun}</Button>
        </Modal>
      )}
    </>
  );
}
