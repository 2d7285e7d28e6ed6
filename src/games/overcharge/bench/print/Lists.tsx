import type { ReactNode } from 'react';
import { indexOf, systemIn } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import type { Profile } from '../../../../engine/overcharge/squad/profile';
import { Box, Boxes } from '../../../../ui/bench/Boxes';
import { Line } from '../../../../ui/bench/SheetParts';
import { Face } from '../../../../ui/ink/Face';
import { itemText } from '../../words/items';
import type { OnBench } from '../benchStore';
import { fittedText } from '../fittedText';
import styles from './sheet.module.css';

/** Nothing for an item that the pack lacks: the stamp of a draft names it. */
function ItemLine({ pack, id, mark, text }: { pack: Pack; id: string; mark?: ReactNode; text?: string }): ReactNode {
  const item = indexOf(pack).weapons.get(id) ?? systemIn(pack, id);
  if (!item) return null;
  return (
    <Line mark={mark} name={item.name}>
      <span className={styles.text}>
        {text ?? itemText(pack, id)}
        {'limited' in item && item.limited && <Boxes count={item.limited} room={10} label="Uses" />}
      </span>
    </Line>
  );
}

/** Numbered as in the diagram, each with a box for its loss. The improvised weapon is never lost. */
export function GearList({ pack, profile: { spec, weapons } }: { pack: Pack; profile: Profile }): ReactNode {
  const improvised = weapons.flatMap(({ weapon }) => (weapon.supply === 'improvised' ? weapon.id : []));
  return (
    <section>
      <h3>Weapons and systems</h3>
      <ul className="plain-list">
        {[...spec.gear, ...improvised].map((id, slot) => {
          const fitted = weapons.find(({ weapon }) => weapon.id === id);
          const mark = slot < spec.gear.length && (
            <span className={styles.mark}>
              {slot + 1} <Box /> lost
            </span>
          );
          return <ItemLine key={slot} pack={pack} id={id} mark={mark} text={fitted && fittedText(fitted)} />;
        })}
      </ul>
    </section>
  );
}

export function PilotCard({ pack, build: { pilot, pilotWeapons, directive } }: OnBench): ReactNode {
  const { onFoot, repairs } = pack.numbers;
  return (
    <section>
      <h3>Pilot: {pilot.name}</h3>
      <div className={styles.pilot}>
        <Face face={pilot.face} wears="helmet" />
        <p className={styles.mark}>
          <b>On foot:</b> Speed {onFoot.speed} · HP <Boxes count={onFoot.hp} room={10} label="HP on foot" /> · Repairs
          <Boxes count={repairs.each} room={10} label="Repairs" />
        </p>
        <ul className="plain-list">
          {directive !== null && <ItemLine pack={pack} id={directive} mark="Directive" />}
          {pilotWeapons.map((id, hand) => (
            <ItemLine key={hand} pack={pack} id={id} mark="On foot" />
          ))}
        </ul>
      </div>
    </section>
  );
}
