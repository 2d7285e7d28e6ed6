import type { ReactNode } from 'react';
import { canJump, speed } from '../../../../engine/ironsprue/mech/stats';
import { activeMech } from '../../../../engine/ironsprue/model/lookup';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { Button } from '../../../../ui/kit/Button';
import { Choices } from '../../../../ui/kit/Choices';
import { Toggle } from '../../../../ui/kit/Toggle';
import { wearOf } from '../../art/look';
import { Portrait } from '../../art/Portrait';
import { abilityText } from '../../words/abilities';
import { chooseMap, setDrive, toggleNext, useDrive } from './course';
import styles from './drive.module.css';

const LEGS = [
  { value: false, label: 'Legs intact' },
  { value: true, label: 'Legs lost' },
];

/** The mech, the map and the start. */
export function CourseChoices({ scene }: { scene: Scene }): ReactNode {
  const { legsLost, ability, next } = useDrive();
  const mech = activeMech(scene.state);
  const { name, parts, pilot } = mech.spec;
  return (
    <>
      <header className={styles.mech} data-testid="drive-mech">
        <Portrait spec={mech.spec} side={0} wear={wearOf(mech)} />
        <div>
          <h2 className="clip">{name}</h2>
          <p>
            <b>Speed {speed(mech, scene.pack.numbers)}</b> on {legsLost && 'lost '}
            {parts.legs.name} legs
          </p>
          <p className="muted">
            {canJump(mech) ? 'Jumps, and pays nothing for height' : 'Pays for each level up or down'}
          </p>
        </div>
      </header>
      <Choices
        label="Map"
        choices={scene.pack.maps.map((map) => ({ value: map.id, label: map.name }))}
        value={scene.state.map ?? undefined}
        onChoose={chooseMap}
      />
      <Choices label="Legs" choices={LEGS} value={legsLost} onChoose={(lost) => setDrive({ legsLost: lost })} />
      <div className={styles.switches}>
        <Toggle
          label="Ability active"
          tip={`${pilot.ability.name}. ${abilityText(pilot.ability)}`}
          on={ability}
          onChange={(on) => setDrive({ ability: on })}
        />
        <Button small aria-pressed={next === 'start'} onClick={() => toggleNext('start')}>
          Move the start
        </Button>
      </div>
    </>
  );
}
