import type { ReactNode } from 'react';
import { SKILLS } from '../../../../engine/campaign/pack/terms';
import { sum } from '../../../../engine/core/sum';
import { capitalise } from '../../../../engine/core/text';
import { counted } from '../../../../saves/words';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { StoryIcon } from '../../art/Icons';
import { gainsText, SKILL_USES } from '../words';
import { withSkill } from './changes';
import styles from './editor.module.css';
import type { EditorProps } from './limits';
import { Stepper } from './Stepper';

/** The most that a sheet can hold. */
const MOST_SKILL = 12;

/** N12. */
export function Skills({ pack, sheet, limits: { isNew }, onChange }: EditorProps): ReactNode {
  const { skills } = sheet;
  const { skillPoints, mostSkill } = pack.numbers.pilot;
  const left = skillPoints - sum(Object.values(skills));
  return (
    <section className={styles.group} aria-label="Mech skills">
      <h3>
        Mech skills <RuleLink rule="N12" />{' '}
        {isNew && <small>{left > 0 ? `${counted(left, 'point')} to spend` : counted(skillPoints, 'point')}</small>}
      </h3>
      {SKILLS.map((skill) => (
        <div key={skill} className="row">
          <StoryIcon icon={skill} size={28} />
          <p className={styles.skill}>
            <b>{capitalise(skill)}</b>
            <small className="muted">{gainsText(pack, skill, skills[skill]) || SKILL_USES[skill]}</small>
          </p>
          <Stepper
            name={capitalise(skill)}
            value={skills[skill]}
            most={isNew ? Math.min(mostSkill, skillPoints) : MOST_SKILL}
            onChange={(value) =>
              onChange({ ...sheet, skills: withSkill(skills, skill, value, isNew ? skillPoints : Infinity) })
            }
          />
        </div>
      ))}
    </section>
  );
}
