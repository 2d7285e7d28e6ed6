import type { ReactNode } from 'react';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { Button } from '../../../../ui/kit/Button';
import { NamedField } from '../../../../ui/workshop/Field';
import { FieldRow, Forces } from '../../../../ui/workshop/maps/Pieces';
import { goalText } from '../../words/items';
import { packNames } from '../../words/pack/packNames';
import { type OpenMission, useMissionEditor } from './editor';
import { PieceList } from './PieceList';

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
        <FieldRow path={path} names={{ name: 'Name', map: 'Map' }} owner={owner} />
        <FieldRow
          path={path}
          names={{ 'goal.kind': 'Goal', ...(counted && { 'goal.count': counted }), rounds: 'Round limit' }}
          owner={owner}
        />
        <p className="muted">{goalText(battle.goal, battle.forces.filter(({ role }) => role === 'target').length)}</p>
        <NamedField path={[...path, 'text']} name="Story" owner={owner} />
      </section>
      <Forces path={[...path, 'forces']} enemies={enemies}>
        <PieceList pack={pack} battle={battle} path={path} list="forces" />
      </Forces>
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
