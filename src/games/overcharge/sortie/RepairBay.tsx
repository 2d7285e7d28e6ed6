import type { ReactNode } from 'react';
import { type Member, SQUAD, unitOf } from '../../../engine/overcharge/model/state';
import type { UnitId } from '../../../engine/overcharge/model/terms';
import { hpLeft, type Unit } from '../../../engine/overcharge/model/unit';
import type { Scene } from '../../../engine/overcharge/scene';
import { fielding, hpRestoredBy, type Repair, repairRefusal } from '../../../engine/overcharge/squad/repairs';
import { counted } from '../../../saves/words';
import { Card } from '../../../ui/kit/Card';
import { Answer } from '../../../ui/story/Answer';
import { Reading } from '../../../ui/story/Reading';
import { Portrait } from '../art/Portrait';
import { overcharge } from '../files/game';
import { itemName, unitName } from '../words/names';
import { namesOf, rebuilders } from './plans';
import styles from './sortie.module.css';

/** The repairs of a mech that `by` can make now, each with its button's words. */
function offersFor(scene: Scene, { id: unit, damage, gear }: Unit, by: UnitId): [Repair, string][] {
  const all = rebuilders(scene, by);
  const offers: [Repair, string][] = [
    [{ type: 'rebuild', by: all, unit }, `Rebuild: ${counted(all.length, 'repair')} from ${namesOf(scene, all)}`],
    [{ type: 'repairHp', by, unit }, `Patch ${Math.min(damage, hpRestoredBy(scene, by))} HP`],
    ...gear.map(({ item }, slot): [Repair, string] => [
      { type: 'repairGear', by, unit, slot },
      `Mend the ${itemName(scene.pack, item)}`,
    ]),
  ];
  return offers.filter(([repair]) => !repairRefusal(scene, repair));
}

/** What is amiss with a mech, and what that means for its pilot. */
function troublesOf({ pack, state }: Scene, member: Member): string[] {
  const { status, gear } = unitOf(state, member.mech);
  const broken = gear.filter(({ destroyed }) => destroyed).map(({ item }) => itemName(pack, item));
  const seats = fielding(state);
  const seat = seats.find(({ pilot }) => pilot === member.pilot)?.mech;
  const pilot = unitName(state, member.pilot);
  return [
    status === 'lost' && 'Lost, and past repair.',
    status === 'destroyed' && `Destroyed. It takes ${counted(pack.numbers.repairs.rebuild, 'repair')} to rebuild.`,
    status !== 'lost' && broken.length > 0 && `Broken: ${broken.join(', ')}.`,
    seat === null && `${pilot} will go on foot.`,
    typeof seat === 'number' && seat !== member.mech && `${pilot} will take ${unitName(state, seat)}.`,
    status === 'absent' && !seats.some(({ mech }) => mech === member.mech) && 'With no pilot, it stays behind.',
  ].filter((line) => line !== false);
}

interface RepairBayProps {
  scene: Scene;
  member: Member;
  /** Whose repair is spent next, while anyone has one. */
  payer: UnitId | undefined;
  work: readonly string[];
}

/** O32. One mech between two battles: what it has left, what has been done to it, and what could be. */
export function RepairBay({ scene, member, payer, work }: RepairBayProps): ReactNode {
  const { pack, state } = scene;
  const mech = unitOf(state, member.mech);
  const { spec, status, gear } = mech;
  const troubles = troublesOf(scene, member);
  return (
    <Card className={styles.bay} title={unitName(state, mech.id)}>
      <Portrait
        className={status === 'lost' ? styles.gone : undefined}
        pack={pack}
        spec={spec}
        side={SQUAD}
        unit={{ status, gear }}
      />
      <Reading name="HP" left={status === 'absent' ? hpLeft(mech) : 0} full={spec.hp} />
      {troubles.length > 0 && <p className="bad">{troubles.join(' ')}</p>}
      <p className="good" aria-live="polite">
        {work.join(' ') || (troubles.length === 0 && mech.damage === 0 && 'Not a scratch.')}
      </p>
      {payer !== undefined &&
        offersFor(scene, mech, payer).map(([repair, words]) => (
          <Answer key={'slot' in repair ? repair.slot : repair.type} game={overcharge} commands={[repair]}>
            {words}
          </Answer>
        ))}
    </Card>
  );
}
