import type { ReactNode } from 'react';
import { levelRefusal } from '../../../../engine/campaign/company/levels';
import { living, pilotOf } from '../../../../engine/campaign/model/lookup';
import { SKILLS } from '../../../../engine/campaign/pack/terms';
import { capitalise } from '../../../../engine/core/text';
import { counted, signed } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { Card } from '../../../../ui/kit/Card';
import { Choices } from '../../../../ui/kit/Choices';
import { useStory } from '../../table/story';
import styles from '../company.module.css';
import { type LevelUp, useDrafts } from '../drafts';
import { TriggerPicker } from '../editor/TriggerPicker';
import { Talents, Who } from '../PilotCard';
import { gainsText, SKILL_USES } from '../words';
import { nextLevel } from './suggestions';

/** N10, N12. */
function LevelChoice({ level }: { level: LevelUp }): ReactNode {
  const { scene, give } = useStory();
  const [{ levels }, change] = useDrafts();
  const { pack, state } = scene;
  const { name, triggers, skills, unspent } = pilotOf(state, level.pilot);
  const known = (id: string): (typeof triggers)[number] | undefined => triggers.find(({ trigger }) => trigger === id);
  const choose = (choice: Partial<LevelUp>): void =>
    change({ levels: { ...levels, [level.pilot]: { ...level, ...choice } } });
  const rise = (id: string): string => {
    const bonus = known(id)?.bonus ?? 0;
    return `${bonus > 0 ? 'rises to' : 'new, at'} ${signed(bonus + pack.numbers.pilot.triggerStep)}`;
  };
  const points = skills[level.skill];
  const gains = gainsText(pack, level.skill, points + 1, points);
  const take = (): void => {
    if (give([level])) change({ levels: { ...levels, [level.pilot]: undefined } });
  };
  return (
    <>
      <TriggerPicker
        pack={pack}
        label={`${name}’s trigger`}
        choice={level.trigger}
        known={triggers}
        aside={rise}
        barred={(trigger) => levelRefusal(scene, { ...level, trigger: { trigger } })?.message}
        onChoose={(trigger) => choose({ trigger })}
      />
      <Choices
        label={`${name}’s mech skill`}
        value={level.skill}
        choices={SKILLS.map((skill) => ({
          value: skill,
          label: capitalise(skill),
          barred: levelRefusal(scene, { ...level, skill })?.message,
        }))}
        onChoose={(skill) => choose({ skill })}
      />
      <small className="muted" aria-live="polite">
        <b>
          {capitalise(level.skill)} rises to {signed(points + 1)}.
        </b>{' '}
        {SKILL_USES[level.skill]}.{gains && ` The mech gains ${gains}.`}
      </small>
      {unspent > 1 && (
        <Button className={styles.foot} aria-label={`Take this level: ${name}`} onClick={take}>
          Take this level
        </Button>
      )}
    </>
  );
}

/** The pilots who have a level to spend, each with a suggestion chosen. */
export function Levels(): ReactNode {
  const { scene } = useStory();
  const [{ levels }] = useDrafts();
  const waiting = living(scene.state).flatMap((id) => nextLevel(scene, id, levels[id]) ?? []);
  if (waiting.length === 0) return null;
  return (
    <div className={styles.cards}>
      {waiting.map((level) => {
        const pilot = pilotOf(scene.state, level.pilot);
        return (
          <Card key={level.pilot} className={styles.pilot} aria-label={`${pilot.name}’s level`}>
            <Who sheet={pilot}>
              {pilot.unspent > 1
                ? `has ${counted(pilot.unspent, 'level')} to spend`
                : `reaches level ${scene.state.level}`}
            </Who>
            <LevelChoice level={level} />
            <div className={styles.foot}>
              <Talents pack={scene.pack} sheet={pilot} />
            </div>
          </Card>
        );
      })}
    </div>
  );
}
