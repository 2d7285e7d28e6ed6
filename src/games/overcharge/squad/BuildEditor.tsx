import type { ReactNode } from 'react';
import { sum } from '../../../engine/core/sum';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import { type Skill, SKILLS } from '../../../engine/overcharge/pack/terms';
import { counted } from '../../../saves/words';
import { FaceButton } from '../../../ui/fitting/FaceButton';
import { CardButton } from '../../../ui/kit/Card';
import { Choices } from '../../../ui/kit/Choices';
import { NameField } from '../../../ui/kit/NameField';
import { Portrait } from '../art/Portrait';
import { SKILL_NAMES } from '../words/labels';
import styles from './build-editor.module.css';
import { type BuildEditorProps, changeRefusal } from './changes';
import { Racks } from './Racks';

function Frames({ pack, build, side, onChange }: BuildEditorProps): ReactNode {
  const chosen = indexOf(pack).frames.get(build.frame);
  return (
    <section className={styles.part} aria-label="Frame">
      <header>
        <h3>Frame</h3>
        <span className="muted">{chosen && `${chosen.hp} HP, Speed ${chosen.speed}, Sensors ${chosen.sensors}`}</span>
      </header>
      <div className={styles.frames}>
        {pack.frames.map(({ id, name, drawing = id, size }) => (
          <CardButton
            key={id}
            className={styles.frame}
            aria-pressed={id === build.frame}
            onClick={() => onChange({ ...build, frame: id })}
          >
            <Portrait pack={pack} spec={{ kind: 'mech', drawing, size, gear: [] }} side={side} />
            <b className="clip">{name}</b>
            <small className="muted">Size {size}</small>
          </CardButton>
        ))}
      </div>
    </section>
  );
}

/** The choices are the stat itself, from the frame's own upward. */
function Points({ pack, build, onChange }: BuildEditorProps): ReactNode {
  const { points } = pack.numbers.build;
  const frame = indexOf(pack).frames.get(build.frame);
  const choice = (skill: Skill, value: number): { value: number; label: string; barred?: string } => ({
    value,
    label: String((frame?.[skill] ?? 0) + value),
    barred: value > build[skill] ? changeRefusal(pack, build, { [skill]: value })?.message : undefined,
  });
  return (
    <section className={styles.part} aria-label="Points">
      <header>
        <h3>Points</h3>
        <span className="muted">
          {sum(SKILLS.map((skill) => build[skill]))} of {counted(points, 'point')} shared
        </span>
      </header>
      <div className={styles.skills}>
        {SKILLS.map((skill) => (
          <div key={skill}>
            <b aria-hidden>{SKILL_NAMES[skill]}</b>
            <Choices
              label={SKILL_NAMES[skill]}
              choices={Array.from({ length: points + 1 }, (_, value) => choice(skill, value))}
              value={build[skill]}
              onChoose={(value) => onChange({ ...build, [skill]: value })}
            />
          </div>
        ))}
      </div>
    </section>
  );
}

/** O2. A pilot and their mech, to change. A new frame removes nothing, so it may leave faults to mend. */
export function BuildEditor(props: BuildEditorProps): ReactNode {
  const { build, side, onChange } = props;
  const { pilot } = build;
  return (
    <div className={styles.editor}>
      <div className={styles.names}>
        <FaceButton
          character={pilot}
          wears="helmet"
          side={side}
          onChoose={(face) => onChange({ ...build, pilot: { ...pilot, face } })}
        />
        <div>
          <b aria-hidden>Pilot</b>
          <NameField
            label="Pilot's name"
            name={pilot.name}
            onRename={(name) => onChange({ ...build, pilot: { ...pilot, name } })}
          />
        </div>
        <div>
          <b aria-hidden>Mech</b>
          <NameField label="Mech's name" name={build.name} onRename={(name) => onChange({ ...build, name })} />
        </div>
      </div>
      <Frames {...props} />
      <Points {...props} />
      <Racks {...props} />
    </div>
  );
}
