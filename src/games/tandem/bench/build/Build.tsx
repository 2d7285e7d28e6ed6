import type { ReactNode } from 'react';
import { templatesAt } from '../../../../engine/tandem/unit/specs';
import { Worktop } from '../../../../ui/bench/Worktop';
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
    <Worktop
      drawing={spec && <Diagram pack={pack} spec={spec} />}
      facts={
        <>
          <Summary {...onBench} />
          <Card quiet title={`Templates at level ${level}`}>
            {templates.length === 0 && <p className="muted">Each level gives both characters a template.</p>}
            {templates.map(({ id, name, effect }) => (
              <p key={id} className={styles.template}>
                <b>{name}.</b> {templateText(pack, effect)}
              </p>
            ))}
          </Card>
        </>
      }
      removal={removable ? { label: 'Remove this crew', run: removeCrew } : undefined}
    >
      <Checks {...onBench} />
      <CrewEditor pack={pack} level={level} side={0} plan={crew} onChange={changeCrew} />
    </Worktop>
  );
}
