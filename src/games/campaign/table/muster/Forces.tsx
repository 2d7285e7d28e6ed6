import { type ReactNode, useState } from 'react';
import { fieldable, reinforcementsIn } from '../../../../engine/campaign/battle/muster';
import { hasScouted } from '../../../../engine/campaign/battle/plan';
import { hasGm } from '../../../../engine/campaign/model/lookup';
import type { Held, Plan } from '../../../../engine/campaign/model/terms';
import type { ReserveEffect } from '../../../../engine/campaign/pack/catalogue';
import { heldNow } from '../../../../engine/campaign/reserves/held';
import type { Scene } from '../../../../engine/campaign/scene';
import type { Side } from '../../../../engine/core/sides';
import type { BattleMech, BattleSetup } from '../../../../engine/ironsprue/battle/setup';
import { assemble } from '../../../../engine/ironsprue/build/assemble';
import { Button } from '../../../../ui/kit/Button';
import { Modal } from '../../../../ui/kit/Modal';
import { Portrait } from '../../../ironsprue/art/Portrait';
import { ReserveIcon } from '../../art/Icons';
import { EnemyForce } from '../../company/EnemyForce';
import { useStory } from '../story';
import styles from './muster.module.css';

const ON_THE_TABLE: readonly ReserveEffect[] = [
  'ammo',
  'coreBattery',
  'deployableShield',
  'redundantRepair',
  'smartAmmo',
  'boostedServos',
  'jumpJets',
  'bombardment',
  'orbitalDrop',
  'advisor',
];

/** N23, N24. The reserves that went into a set-up. */
function reservesIn(scene: Scene, { sides: [company] }: BattleSetup): Held[] {
  const fielded = fieldable(scene);
  return heldNow(scene.state).filter((held) => {
    const { effect, assignment } = held;
    if (assignment.pilot !== undefined && !fielded.includes(assignment.pilot)) return false;
    if (effect === 'environmentalShielding') return company.slagShielded;
    return ON_THE_TABLE.includes(effect) || assignment.attack !== undefined || held === reinforcementsIn(scene);
  });
}

function LineUp({ side, mechs }: { side: Side; mechs: readonly (BattleMech & { note?: string })[] }): ReactNode {
  const { table } = useStory().scene.pack;
  return (
    <ul className={`${styles.lineUp} plain-list`}>
      {mechs.map(({ build, pilotName, note = pilotName }, place) => (
        <li key={place}>
          <Portrait spec={assemble(table, build)} side={side} />
          <b className="clip">{build.name}</b> <small className="clip muted">{note}</small>
        </li>
      ))}
    </ul>
  );
}

/** N14, N15. Who takes the field, who cannot, and the reserves that go with them. */
export function OurForce({ setup }: { setup: BattleSetup }): ReactNode {
  const { scene } = useStory();
  const fielded = fieldable(scene);
  const reserves = reservesIn(scene, setup);
  return (
    <section className={styles.force} aria-label="Who takes the field">
      <h3>{scene.state.company}</h3>
      <LineUp side={0} mechs={setup.sides[0].mechs} />
      {scene.state.pilots.map(
        ({ name, status, loadout }, id) =>
          !fielded.includes(id) &&
          status !== 'dead' && (
            <p key={id} className="bad">
              {name} stays behind{status === 'down' ? ', Down and Out' : `: ${loadout.mech.name} is a wreck`}.
            </p>
          ),
      )}
      {reserves.length > 0 && (
        <ul className={`${styles.reserves} plain-list`} aria-label="Reserves in this battle">
          {reserves.map(({ key, name, effect }) => (
            <li key={key} className="row">
              <ReserveIcon reserve={effect} size={20} /> {name}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** N24. Only Scouting shows the enemy, unless a GM has made it. */
export function TheirForce({ plan }: { plan: Plan }): ReactNode {
  const { pack, state } = useStory().scene;
  const [open, setOpen] = useState(false);
  const { name, mechs, reinforcement } = plan.enemy;
  const late = reinforcement ? [{ build: reinforcement.build, note: `Round ${reinforcement.round ?? '?'}` }] : [];
  const isKnown = hasGm(state) || hasScouted({ pack, state });
  return (
    <section className={styles.force} aria-label="The enemy">
      <header className="spread">
        <h3>Against {name}</h3>
        {isKnown && (
          <Button small onClick={() => setOpen(true)}>
            Their stats
          </Button>
        )}
      </header>
      {isKnown ? (
        <LineUp side={1} mechs={[...mechs, ...late]} />
      ) : (
        <p className="muted">Without Scouting, you will not know their mechs until you meet them.</p>
      )}
      {open && (
        <Modal wide title={name} onClose={() => setOpen(false)}>
          <EnemyForce table={pack.table} plan={plan} />
        </Modal>
      )}
    </section>
  );
}
