import type { ReactNode } from 'react';
import { templatesAt } from '../../../../engine/tandem/unit/specs';
import { Button } from '../../../../ui/kit/Button';
import { Card } from '../../../../ui/kit/Card';
import { CrewEditor } from '../../crews/CrewEditor';
import { templateText } from '../../words/items';
import { changeCrew, type CrewOnBench, removeCrew } from '../benchStore';
import { Checks } from '../Checks';
import { specOf } from '../specs';
import styles from './build.module.css';
import { Diagram } from './Diagram';
import { Summary } from './Summary';

export function Build({ removable, ...onBench }: CrewOnBench & { removable: boolean }): ReactNode {
  const { pack, level, crew } = onBench;
  const spec = specOf(onBench);
  const templates = templatesAt(pack, level);
  return (
    <div className={styles.build}>
      <div className={styles.drawing}>{spec && <Diagram pack={pack} spec={spec} />}</div>
      <div className={styles.editor}>
        <Checks {...onBench} />
        <CrewEditor pack={pack} level={level} side={0} plan={crew} onChange={changeCrew} />
        {removable && (
          <Button small className={styles.remove} onClick={removeCrew}>
            Remove this crew
          </Button>
        )}
      </div>
      <div className={styles.facts}>
        <Summary {...onBench} />
        <Card quiet title={`Templates at level ${level}`}>
          {templates.length === 0 && <p className="muted">Each level gives both characters a template.</p>}
          {templates.map(({ id, name, effect }) => (
            <p key={id} className={styles.template}>
              <b>{name}.</b> {templateText(pack, effect)}
            </p>
          ))}
        </Card>
      </div>
    </div>
  );
}
