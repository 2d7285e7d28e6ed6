import clsx from 'clsx';
import { type ReactNode, useCallback, useState } from 'react';
import { lookUp } from '../../../../engine/ironsprue/build/assemble';
import { blankBuild, idIn, isLoadSlot, itemsFor } from '../../../../engine/ironsprue/build/fitting';
import { SLOT_NAMES } from '../../../../engine/ironsprue/model/names';
import type { DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Location, Slot } from '../../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { Menu } from '../../../../ui/kit/Menu';
import { NameField } from '../../../../ui/kit/NameField';
import { TEAM_COLOURS } from '../../../../ui/kit/TeamName';
import { lookOf } from '../../art/look';
import { FIGURE_SIZE, MechFigure } from '../../art/MechFigure';
import { itemName } from '../../words/catalogue';
import { type MechAtPlace, useEditing, useEditorView } from '../editing';
import styles from './assembly.module.css';
import { Looks } from './Looks';

/** Three to a row, with the mech's right side on the left, as it is drawn. */
const LAYOUT: Slot[] = [
  'pilot',
  'head',
  'back',
  'rightArm',
  'chassis',
  'leftArm',
  'rightHand',
  'legs',
  'leftHand',
  'rightHandLoad',
  'backLoad',
  'leftHandLoad',
];

function SlotButton({ pack, build, slot }: { pack: Pack; build: DraftBuild; slot: Slot }): ReactNode {
  const { selectSlot } = useEditing();
  const chosen = useEditorView((view) => view.slot === slot);
  const id = idIn(build, slot);
  const items = itemsFor(pack, build, slot);
  const item = items.find((each) => each.id === id);
  const other = slot === 'rightHand' ? 'leftHand' : slot === 'leftHand' ? 'rightHand' : null;
  const shared = other && id === null ? lookUp(pack, build).gear[other]?.item : undefined;
  const idle = isLoadSlot(slot) && items.length === 0 && id === null;
  const empty = shared?.hands === 2 ? `(${shared.name})` : idle ? 'takes none' : 'empty';
  return (
    <button
      type="button"
      className={clsx(styles.slot, id === null ? styles.empty : !item && 'bad')}
      aria-pressed={chosen}
      disabled={idle}
      onClick={() => selectSlot(slot)}
    >
      <small className="muted">{SLOT_NAMES[slot]}</small>{' '}
      <b className="clip" title={item ? itemName(item) : (id ?? undefined)}>
        {item ? itemName(item) : id === null ? empty : `Missing: ${id}`}
      </b>
    </button>
  );
}

interface AssemblyProps extends MechAtPlace {
  /** The build with the part under the pointer fitted. */
  previewed: DraftBuild;
}

/** The mech as it goes together, and its slots. */
export function Assembly({ pack, mechs, place, build, previewed }: AssemblyProps): ReactNode {
  const { replaceMech, restyle, selectSlot } = useEditing();
  const pickPart = useCallback((part: Location) => selectSlot(part === 'core' ? 'chassis' : part), [selectSlot]);
  const copies = mechs.map(({ name, pilot }, other) => ({
    label: `Duplicate over ${name}`,
    note: 'It keeps its own pilot.',
    run: () => replaceMech(other, { ...build, pilot }),
  }));
  const starts = [
    ...pack.kits.map((kit) => ({ label: `Start from the ${kit.name} kit`, run: () => replaceMech(place, kit) })),
    { label: 'Start from nothing', run: () => replaceMech(place, blankBuild(`Mech ${place + 1}`)) },
  ];
  const [highlight, setHighlight] = useState<Location | null>(null);
  return (
    <section className={styles.assembly} aria-label="The mech">
      <div className="row">
        <NameField
          key={place}
          className={styles.name}
          label="Mech name"
          name={build.name}
          onRename={(name) => restyle({ name }, 'name')}
        />
        <Menu
          label="Start or copy"
          items={mechs.length > 1 ? [...starts, null, ...copies.toSpliced(place, 1)] : starts}
        />
      </div>
      <div className={styles.drawing} data-testid="portrait">
        <svg viewBox={`0 0 ${FIGURE_SIZE} ${FIGURE_SIZE}`} role="img" aria-label={build.name}>
          <MechFigure
            look={lookOf(lookUp(pack, previewed))}
            colour={TEAM_COLOURS[0]}
            highlight={highlight}
            onPartClick={pickPart}
            onPartHover={setHighlight}
          />
        </svg>
      </div>
      <div className={styles.slots} role="group" aria-label="Slots">
        {LAYOUT.map((each) => (
          <SlotButton key={each} pack={pack} build={build} slot={each} />
        ))}
      </div>
      <Looks build={build} />
    </section>
  );
}
