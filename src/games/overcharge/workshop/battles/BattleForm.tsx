import type { ReactNode } from 'react';
import { hexOf } from '../../../../engine/overcharge/board/survey';
import { GM, SQUAD } from '../../../../engine/overcharge/model/state';
import type { BattlePlan } from '../../../../engine/overcharge/pack/battles';
import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { enemySpec } from '../../../../engine/overcharge/unit/specs';
import { NamedField } from '../../../../ui/workshop/Field';
import { FieldRow, Forces, PieceRow } from '../../../../ui/workshop/maps/Pieces';
import { Portrait } from '../../art/Portrait';
import { goalText } from '../../words/ground';
import { hexName } from '../../words/names';
import { forceNotes } from '../../words/pack/packChanges';
import { packNames } from '../../words/pack/packNames';
import { pickForce, useBattleEditor } from './editor';
import { removeForce } from './edits';

const COUNTED = { hold: 'Points', sabotage: 'Works', rescue: 'Captives', escape: 'Pilots' };
const FORCE_FIELDS = { enemy: 'Unit', role: 'Role', round: 'Round', pilots: 'Fewest pilots' };
const OWNER = 'Battle';

export function BattleForm({ pack, battle, place }: { pack: Pack; battle: BattlePlan; place: number }): ReactNode {
  const { picked, page } = useBattleEditor();
  const path = ['battles', place];
  if (page === 'Story') {
    return (
      <section aria-label="Story">
        {['briefing', 'won', 'lost'].map((key) => (
          <NamedField key={key} path={[...path, key]} name={packNames.field([key])} owner={OWNER} />
        ))}
      </section>
    );
  }
  const enemies = pack.enemies.map((enemy) => ({
    label: enemy.name,
    note: enemy.kind === 'infantry' ? 'Infantry' : `Size ${enemy.size} ${enemy.kind}`,
    run: () => useBattleEditor.setState({ adding: enemy.id, picked: null }),
  }));
  const goal = { 'goal.kind': 'Goal', 'goal.count': COUNTED[battle.goal.kind], danger: 'Danger' };
  return (
    <>
      <section aria-label={OWNER}>
        <FieldRow path={path} names={{ name: 'Name', map: 'Map' }} owner={OWNER} />
        <FieldRow path={path} names={goal} owner={OWNER} />
        <p className="muted">{goalText(battle.goal)} A sortie plays its battles in order of danger.</p>
      </section>
      <Forces path={[...path, 'forces']} enemies={enemies}>
        <ul className="plain-list">
          {battle.forces.map((force, number) => {
            const enemy = indexOf(pack).enemies.get(force.enemy);
            const side = force.role === 'captive' ? SQUAD : GM;
            return (
              <PieceRow
                key={number}
                path={[...path, 'forces', number]}
                icon={enemy && <Portrait pack={pack} spec={enemySpec(pack, enemy)} side={side} />}
                name={enemy?.name ?? 'Missing enemy'}
                note={forceNotes(force)}
                cell={hexName(hexOf(force))}
                fields={FORCE_FIELDS}
                open={picked === number}
                onToggle={() => pickForce(picked === number ? null : number)}
                onRemove={() => removeForce(number)}
              />
            );
          })}
        </ul>
      </Forces>
    </>
  );
}
