import type { ReactNode } from 'react';
import { FaceChoice } from '../../../../ui/fitting/FaceButton';
import { Menu } from '../../../../ui/kit/Menu';
import { NameField } from '../../../../ui/kit/NameField';
import { Portrait } from '../../art/Portrait';
import { entryOf } from '../words';
import styles from './editor.module.css';
import { Kit } from './Kit';
import type { EditorProps } from './limits';
import { MechChoice } from './MechChoice';
import { Skills } from './Skills';
import { Triggers } from './Triggers';

function Person({ pack, sheet, onChange }: EditorProps): ReactNode {
  const { name, text } = entryOf(pack, 'backgrounds', sheet.background);
  const backgrounds = pack.backgrounds.map((each) => ({
    label: each.name,
    note: each.text,
    run: () => onChange({ ...sheet, background: each.id }),
  }));
  return (
    <section className={styles.group} aria-label="Pilot">
      <h3>Pilot</h3>
      <div className={styles.portrayed}>
        <div className={styles.face}>
          <FaceChoice
            character={sheet}
            draw={(face) => <Portrait face={face} />}
            onChoose={(face) => onChange({ ...sheet, face })}
          />
          <small className="muted" aria-hidden>
            Press for other faces
          </small>
        </div>
        <NameField
          className={styles.name}
          label="Pilot’s name"
          name={sheet.name}
          onRename={(typed) => onChange({ ...sheet, name: typed })}
        />
        <Menu label={name} name={`Background: ${name}`} items={backgrounds} />
        <small className="muted">{text}</small>
      </div>
    </section>
  );
}

/** All that a player chooses of a pilot. Whoever shows it says why the sheet is refused, if it is. */
export function SheetEditor(props: EditorProps): ReactNode {
  return (
    <div className={styles.editor}>
      <div className={styles.column}>
        <Person {...props} />
        <Triggers {...props} />
      </div>
      <Kit {...props} />
      <div className={styles.column}>
        <MechChoice {...props} />
        <Skills {...props} />
      </div>
    </div>
  );
}

/** N13. The part of a sheet that may change for a mission. */
export function LoadoutEditor(props: EditorProps): ReactNode {
  return (
    <div className={styles.editor}>
      <Kit {...props} />
      <MechChoice {...props} />
    </div>
  );
}
