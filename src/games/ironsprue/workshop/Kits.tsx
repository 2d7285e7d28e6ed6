import clsx from 'clsx';
import type { ReactNode } from 'react';
import { lookUp, weightLimit } from '../../../engine/ironsprue/build/assemble';
import { idIn, isLoadSlot, itemsFor } from '../../../engine/ironsprue/build/fitting';
import { teamFault, teamWeight, TRIOS } from '../../../engine/ironsprue/build/legality';
import { SLOT_NAMES } from '../../../engine/ironsprue/model/names';
import { NEEDED_SLOTS, type Slot, SLOTS } from '../../../engine/ironsprue/pack/build';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import { setField } from '../../../store/packs/items';
import { Card } from '../../../ui/kit/Card';
import { Menu } from '../../../ui/kit/Menu';
import { Field, FieldBox } from '../../../ui/workshop/Field';
import { PackPage } from '../../../ui/workshop/PackPage';
import { RemarksAt } from '../../../ui/workshop/RemarksAt';
import { SelectField } from '../../../ui/workshop/SelectField';
import { Portrait } from '../art/Portrait';
import { standardPack } from '../files/standardPack';
import { itemName, weightOfItem } from '../words/catalogue';
import { fitKit } from './fitKit';
import { packEditor } from './packEditor';
import { useChosenPack } from './packs';
import { useRosterItems } from './rosterItems';
import styles from './kits.module.css';

interface KitProps {
  kit: Build;
  place: number;
}

function SlotLine({ kit, place, slot }: KitProps & { slot: Slot }): ReactNode {
  const pack = useChosenPack();
  const id = idIn(kit, slot);
  const items = itemsFor(pack, kit, slot).map((item) => ({
    value: item.id,
    label: 'weight' in item ? `${itemName(item)} (${weightOfItem(pack, item) ?? 0})` : item.name,
  }));
  if (isLoadSlot(slot) && items.length === 0 && id === null) return null;
  const needed = NEEDED_SLOTS.some((each) => each === slot);
  return (
    <div className={clsx('spread', styles.line)}>
      <small>{SLOT_NAMES[slot]}</small>
      <FieldBox changed={id !== idIn(standardPack.kits[place] ?? kit, slot)}>
        <SelectField<string | null>
          label={`${kit.name}: ${SLOT_NAMES[slot]}`}
          options={needed ? items : [{ value: null, label: 'None' }, ...items]}
          value={id}
          onChoose={(chosen) => fitKit(place, slot, chosen)}
        />
      </FieldBox>
    </div>
  );
}

function Kit({ kit, place }: KitProps): ReactNode {
  const fitted = lookUp(useChosenPack(), kit);
  const limit = weightLimit(fitted);
  return (
    <Card quiet className={styles.kit} aria-label={`Kit ${kit.name}`}>
      <header>
        <Portrait className={styles.portrait} spec={fitted} side={0} />
        <Field path={['kits', place, 'name']} label={`${kit.name}: Name`} />
        <b className={limit !== null && fitted.weight > limit ? 'bad' : undefined}>
          Weight {fitted.weight} {limit !== null && `of ${limit}`}
        </b>
      </header>
      <RemarksAt as="p" path={['kits', place]} />
      {SLOTS.map((slot) => (
        <SlotLine key={slot} kit={kit} place={place} slot={slot} />
      ))}
      <div className={clsx('spread', styles.line)}>
        <small>Emblem</small>
        <Field path={['kits', place, 'emblem']} label={`${kit.name}: Emblem`} />
      </div>
      <div className={clsx('spread', styles.line)}>
        <small>Paint</small>
        <input
          type="color"
          aria-label={`${kit.name}: Paint`}
          value={kit.paint ?? '#f3efe2'}
          onChange={({ target }) => setField(packEditor, ['kits', place, 'paint'], target.value, `paint ${place}`)}
        />
      </div>
    </Card>
  );
}

export function Kits(): ReactNode {
  const pack = useChosenPack();
  const rosters = useRosterItems((mechs) => setField(packEditor, ['kits'], mechs));
  return (
    <PackPage>
      <div className="spread">
        <p className="muted">The mechs of the Lab and of Play a game. Each part’s Weight is in brackets.</p>
        <Menu label="Take the kits from a roster" items={rosters} />
      </div>
      <div className={styles.kits} data-testid="kits">
        {pack.kits.map((kit, place) => (
          <Kit key={place} kit={kit} place={place} />
        ))}
      </div>
      <ul className={clsx('plain-list', styles.kits)} aria-label="Teams">
        {TRIOS.map((team) => (
          <li key={team.join()} className={teamFault(pack, pack.kits, team) ? 'bad' : undefined}>
            <p className="clip">{team.map((place) => pack.kits[place]?.name).join(', ')}</p>
            <b>
              {teamWeight(pack, pack.kits, team)} of the Team Cap of {pack.numbers.game.teamCap}
            </b>
          </li>
        ))}
      </ul>
      <RemarksAt as="p" path={['kits']} />
    </PackPage>
  );
}
