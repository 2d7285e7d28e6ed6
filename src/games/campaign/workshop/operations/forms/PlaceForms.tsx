import type { ReactNode } from 'react';
import { NamedField } from '../../../../../ui/workshop/Field';
import { FieldRow } from '../../../../../ui/workshop/maps/Pieces';
import { RemarksAt } from '../../../../../ui/workshop/RemarksAt';
import { DrawingField } from '../../../fields/DrawingField';
import { More } from '../../../fields/Labelled';
import { Effects } from '../../forms/Effects';
import { type FormProps, Part } from '../../forms/Part';
import { useValue } from '../../forms/useValue';
import { Approaches } from './Approaches';
import { NextForm } from './OutcomeForm';
import styles from './page.module.css';
import { Paragraphs } from './Paragraphs';

/** What every page of the story has: a title, a drawing and paragraphs. `names` are more fields for its first line. */
export function Story({ path, owner, names }: FormProps & { names?: Record<string, string> }): ReactNode {
  const at = [...path, 'drawing'];
  const [drawing, setDrawing] = useValue<string | undefined>(at);
  return (
    <>
      <div className={styles.wide}>
        <FieldRow path={path} names={{ title: 'Title', ...names }} owner={owner}>
          <div className={styles.drawing} data-at={at.join()}>
            <DrawingField value={drawing} onChange={setDrawing} />
          </div>
        </FieldRow>
        <RemarksAt as="p" path={at} />
      </div>
      <Paragraphs path={path} owner={owner} />
      <small className="muted">{'In the story, {company}, {pilot} and {mech} stand for their names.'}</small>
    </>
  );
}

export function FileId({ path, owner }: FormProps): ReactNode {
  return (
    <More label="In the file">
      <NamedField path={[...path, 'id']} name="ID, which all that names it follows" owner={owner} />
    </More>
  );
}

export function SceneForm(props: FormProps): ReactNode {
  return (
    <>
      <Story {...props} names={{ character: 'Character' }} />
      <h3>Approaches</h3>
      <Approaches path={[...props.path, 'approaches']} />
      <FileId {...props} />
    </>
  );
}

export function MissionForm(props: FormProps): ReactNode {
  const { path, owner } = props;
  return (
    <>
      <Story {...props} />
      <NamedField path={[...path, 'goal']} name="Goal" owner={owner} />
      <NamedField path={[...path, 'stakes']} name="Stakes" owner={owner} />
      <Part title="After the briefing">
        <Effects {...props} />
        <NextForm path={[...path, 'start']} owner={owner} />
      </Part>
      <NamedField path={[...path, 'longDowntime']} name="A long downtime follows it" owner={owner} />
      <FileId {...props} />
    </>
  );
}

export function EndingForm(props: FormProps): ReactNode {
  return (
    <>
      <Story {...props} />
      <FileId {...props} />
    </>
  );
}
