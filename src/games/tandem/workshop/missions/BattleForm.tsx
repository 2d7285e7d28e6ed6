import type { ReactNode } from 'react';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { Button } from '../../../../ui/kit/Button';
import { Menu } from '../../../../ui/kit/Menu';
import { NamedField } from '../../../../ui/workshop/Field';
import { RemarksAt } from '../../../../ui/workshop/RemarksAt';
import { goalText } from '../../words/items';
import { packNames } from '../../words/pack/packNames';
import { type OpenMission, useMissionEditor } from './editor';
import { PieceList } from './PieceList';
import styles from './missions.module.css';

const COUNTED = { defeat: null, scan: null, recover: 'Crates', hold: 'Rounds', protect: 'Rounds', escape: 'Mechs' };

const beginAdding = (enemy: string | null): void => useMissionEditor.setState({ adding: { enemy }, picked: null });

export function BattleForm({ pack, open: { battle, place, number } }: { pack: Pack; open: OpenMission }): ReactNode {
  const addingCrate = useMissionEditor(({ adding }) => adding?.enemy === null);
  const [path, owner] = [['missions', place, 'battles', number], `Battle ${number + 1}`];
  const counted = COUNTED[battle.goal.kind];
  const enemies = pack.enemies.map(({ id, name, rank }) => ({
    label: name,
    note: packNames.keyword(rank),
    run: () => beginAdding(id),
  }));
  return (
    <>
      <section aria-label={owner}>
        <div className={styles.fields}>
          <NamedField path={[...path, 'name']} name="Name" owner={owner} />
          <NamedField path={[...path, 'map']} name="Map" owner={owner} />
        </div>
        <div className={styles.fields}>
          <NamedField path={[...path, 'goal', 'kind']} name="Goal" owner={owner} />
          {counted && <NamedField path={[...path, 'goal', 'count']} name={counted} owner={owner} />}
          <NamedField path={[...path, 'rounds']} name="Round limit" owner={owner} />
        </div>
        <p className="muted">{goalText(battle.goal, battle.forces.filter(({ role }) => role === 'target').length)}</p>
        <NamedField path={[...path, 'text']} name="Story" owner={owner} />
      </section>
      <section aria-label="Forces">
        <div className="spread">
          <h3>Forces</h3>
          {enemies.length > 0 ? (
            <Menu label="Add a unit" items={enemies} />
          ) : (
            <span className="muted">Make one under Enemies.</span>
          )}
        </div>
        <RemarksAt as="p" path={[...path, 'forces']} />
        <PieceList pack={pack} battle={battle} path={path} list="forces" />
      </section>
      <section aria-label="Crates">
        <div className="spread">
          <h3>Crates</h3>
          <Button aria-pressed={addingCrate} onClick={() => beginAdding(null)}>
            Add a crate
          </Button>
        </div>
        <PieceList pack={pack} battle={battle} path={path} list="crates" />
      </section>
    </>
  );
}
