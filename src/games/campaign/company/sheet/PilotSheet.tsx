import type { ReactNode } from 'react';
import { corePowerLeft, fullHp, kitOf, repairCap, repairsLeft } from '../../../../engine/campaign/company/stats';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import { SKILLS } from '../../../../engine/campaign/pack/terms';
import { heldNow } from '../../../../engine/campaign/reserves/held';
import type { Scene } from '../../../../engine/campaign/scene';
import type { Refusal } from '../../../../engine/core/refusal';
import { capitalise } from '../../../../engine/core/text';
import { signed } from '../../../../saves/words';
import { Sheet } from '../../../../ui/bench/Paper';
import { StoryIcon } from '../../art/Icons';
import { Portrait } from '../../art/Portrait';
import { healthOf } from '../../table/health';
import { assignedUse, entryOf, gainsText, SKILL_USES, triggerLabel } from '../words';
import { MechHalf } from './MechHalf';
import styles from './sheet.module.css';
import { Tally } from './Tally';

/** Past so many lines, a list keeps its names and drops their descriptions, to stay on the page. */
const MOST_DESCRIBED = 6;

const STATUS = { standing: '', down: 'Down and Out', dead: 'Dead' };

function Lines({
  title,
  lines,
}: {
  title: string;
  lines: { name: string; text: string; bonus?: number }[];
}): ReactNode {
  const isBrief = lines.length > MOST_DESCRIBED;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul className={`${styles.lines} plain-list`} data-brief={isBrief}>
        {lines.map(({ name, text, bonus }, at) => (
          <li key={at}>
            {bonus !== undefined && <strong>{signed(bonus)}</strong>}
            <span>
              <b>{name}</b> {!isBrief && text}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** One pilot on one page. Their mech must name only what the pack has. */
export function PilotSheet({ scene, id, fault }: { scene: Scene; id: PilotId; fault?: Refusal | null }): ReactNode {
  const { pack, state } = scene;
  const pilot = pilotOf(state, id);
  const { name, face, hp, status, rattled, triggers, skills, loadout } = pilot;
  const background = entryOf(pack, 'backgrounds', pilot.background);
  const full = fullHp(pack, state.level);
  const [repairs, power] = [repairsLeft(scene, id), corePowerLeft(scene, id)];
  const reserves = heldNow(state)
    .filter(({ assignment }) => assignment.pilot === id)
    .map((held) => [held.name, assignedUse(scene, held.assignment)].filter(Boolean).join(', on '));
  const states = [STATUS[status], rattled && 'Rattled: 1 Difficulty on the next check'].filter(Boolean);
  const { target, high } = pack.numbers.check;
  return (
    <Sheet
      className={styles.sheet}
      name={name}
      rosterName={state.company}
      about={`Level ${state.level} · ${pack.name} rules`}
      faults={fault ? [fault] : []}
    >
      <div className={styles.person}>
        <Portrait face={face} health={healthOf(scene, pilot)} />
        <section className={styles.life} aria-label="Background">
          <h3>{background.name}</h3>
          <p className={styles.prose}>{background.text}</p>
          {states.length > 0 && <b className="bad">{states.join('. ')}.</b>}
          <dl>
            <dt>HP</dt>
            <dd>
              <Tally left={hp} full={full} />
            </dd>
            <dt>Repairs</dt>
            <dd>
              <Tally left={repairs} full={Math.max(repairs, repairCap(scene, id))} />
            </dd>
            <dt>Core power</dt>
            <dd>
              <Tally left={power} full={power + pilot.corePowerSpent} />
            </dd>
          </dl>
        </section>
        <section aria-label="Mech skills">
          <h3>Mech skills</h3>
          <ul className={`${styles.lines} plain-list`}>
            {SKILLS.map((skill) => (
              <li key={skill}>
                <strong>{signed(skills[skill])}</strong>
                <StoryIcon icon={skill} />
                <span>
                  <b>{capitalise(skill)}</b> <small>{gainsText(pack, skill, skills[skill]) || SKILL_USES[skill]}</small>
                </span>
              </li>
            ))}
          </ul>
        </section>
      </div>
      <div className={styles.lists}>
        <Lines
          title="Triggers"
          lines={triggers.map((each) => {
            const listed = entryOf(pack, 'triggers', each.trigger);
            return {
              name: triggerLabel(pack, each),
              text: each.words ? `Counts as ${listed.name}.` : listed.text,
              bonus: each.bonus,
            };
          })}
        />
        <Lines title="On foot" lines={kitOf(loadout).map((item) => entryOf(pack, 'kit', item))} />
      </div>
      {reserves.length > 0 && (
        <p>
          <b>Reserves:</b> {reserves.join('; ')}.
        </p>
      )}
      <MechHalf scene={scene} id={id} />
      <p className={styles.reminder}>
        <b>A check:</b> d20 and one trigger or mech skill, for {target} or more. Accuracy and Difficulty are d6s that
        cancel: add or take off the highest left. A Risky check has its consequence under {high}, and a Heroic one needs{' '}
        {high}.
      </p>
    </Sheet>
  );
}
