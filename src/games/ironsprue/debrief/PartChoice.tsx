import { type ReactNode, useState } from 'react';
import type { Mech, State } from '../../../engine/ironsprue/model/state';
import { LOCATIONS, MOUNTS } from '../../../engine/ironsprue/pack/build';
import type { Finding } from './figures/findings';
import { mechName } from '../words/names';
import { Modal } from '../../../ui/kit/Modal';
import { TeamName } from '../../../ui/kit/TeamName';
import { Piece } from './Piece';

function fitted({ spec }: Mech): Pick<Finding, 'place' | 'part'>[] {
  const gear = MOUNTS.flatMap((mount) => spec.gear[mount] ?? []).map(({ item }) => ({
    place: 'item' as const,
    part: item,
  }));
  const all = [...gear, ...LOCATIONS.map((place) => ({ place, part: spec.parts[place] }))];
  return all.filter(({ part }, index) => all.findIndex((other) => other.part.name === part.name) === index);
}

/** Picks one of the parts and weapons that were fielded, by its name. An empty name is no choice. */
export function PartChoice({
  state,
  name,
  onChoose,
}: {
  state: State;
  name: string;
  onChoose: (name: string) => void;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const choose = (chosen: string): void => {
    onChoose(chosen);
    setOpen(false);
  };
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <span className="clip">{name || 'Name a part'}</span>
      </button>
      {open && (
        <Modal title="Which part decided it?" wide onClose={() => setOpen(false)}>
          <div className="debrief-parts">
            {state.mechs.map((mech) => (
              <div key={mech.id} role="group" aria-label={mechName(state, mech.id)}>
                <TeamName side={mech.side}>{mechName(state, mech.id)}</TeamName>
                {fitted(mech).map(({ place, part }) => (
                  <button
                    key={part.name}
                    type="button"
                    className="button"
                    aria-pressed={part.name === name}
                    onClick={() => choose(part.name)}
                  >
                    <Piece mech={mech} place={place} part={part} />
                    {part.name}
                  </button>
                ))}
              </div>
            ))}
          </div>
          <button type="button" className="button" onClick={() => choose('')}>
            No single part
          </button>
        </Modal>
      )}
    </>
  );
}
