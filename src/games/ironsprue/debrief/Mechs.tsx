import type { ReactNode } from 'react';
import { present } from '../../../engine/core/inconsistency';
import { startingHull } from '../../../engine/ironsprue/build/assemble';
import { hull } from '../../../engine/ironsprue/mech/stats';
import { PART_NAMES } from '../../../engine/ironsprue/model/names';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { LOCATIONS, MOUNTS } from '../../../engine/ironsprue/pack/build';
import { counted, listed } from '../../../saves/words';
import { Ledger, LedgerLine } from '../../../ui/debrief/Ledger';
import { SmallTable, Abreast } from '../../../ui/debrief/Panels';
import { Section } from '../../../ui/debrief/Section';
import { wearOf } from '../art/look';
import { PartIcon } from '../art/PartIcon';
import { Portrait } from '../art/Portrait';
import { abilityText } from '../words/abilities';
import { SHORT_PART_NAMES } from '../words/labels';
import { mechName } from '../words/names';
import { firedText } from './figures/abilities';
import type { Debrief } from './figures/debrief';
import type { MechSoak } from './figures/soak';
import type { WeaponTally } from './figures/weapons';

function weaponText({ state }: Debrief, { used, tries, landed, broke, kills, lost }: WeaponTally): string {
  const victims = [...new Set(broke.map(({ mech }) => mech))].map((id) => {
    const parts = broke.filter(({ mech }) => mech === id).map(({ part }) => PART_NAMES[part]);
    return `Broke the ${listed(parts)} of ${mechName(state, id)}.`;
  });
  return [
    tries > 0 ? `${landed} of ${tries} landed.` : used && 'Rolled in melee, and never struck.',
    ...victims,
    kills.length > 0 && `Destroyed ${listed(kills.map((id) => mechName(state, id)))}.`,
    lost && `Lost with the ${PART_NAMES[lost.part]} in round ${lost.round}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Plates({ mech, soak }: { mech: Mech; soak: MechSoak }): ReactNode {
  return (
    <SmallTable columns={['Part', 'Hits', 'Took', 'Stopped', 'Left']}>
      {LOCATIONS.map((part) => {
        const { hits, taken, stopped, brokeIn } = soak.parts[part];
        return (
          <tr key={part}>
            <th scope="row">
              {SHORT_PART_NAMES[part]} <span className="muted">{mech.spec.parts[part].name}</span>
            </th>
            {[hits, taken, stopped].map((figure, column) => (
              <td key={column}>{figure || '·'}</td>
            ))}
            {brokeIn === null ? <td>{mech.durability[part]}</td> : <td className="bad">lost R{brokeIn}</td>}
          </tr>
        );
      })}
    </SmallTable>
  );
}

function MechCard({ debrief, mech }: { debrief: Debrief; mech: Mech }): ReactNode {
  const { id, side, spec } = mech;
  const soak = present(debrief.soak[id], 'such mech');
  const { hits, taken, stopped, parries } = soak.shield;
  const shield = MOUNTS.map((mount) => spec.gear[mount]?.item).find((item) => item?.kind === 'shield');
  const colours = { side, paint: spec.paint };
  const held = debrief.zoneRounds.get(id);
  const walls =
    soak.wallHits > 0 ? `Walls took ${counted(soak.wallHits, 'hit')} for it.` : 'No wall took a hit for it.';
  const lost = mech.status === 'destroyed';
  return (
    <Ledger
      side={side}
      name={mechName(debrief.state, id)}
      fate={
        lost
          ? 'Destroyed'
          : `${mech.status === 'exited' ? 'Got out · ' : ''}Hull ${hull(mech)} of ${startingHull(spec)}`
      }
      lost={lost}
      top={
        <>
          <Portrait spec={spec} side={side} wear={wearOf(mech)} />
          <Plates mech={mech} soak={soak} />
        </>
      }
      foot={held ? `${walls} It held a zone in ${counted(held, 'round')}.` : walls}
    >
      {debrief.weapons
        .filter((weapon) => weapon.mech === id)
        .map((weapon) => (
          <LedgerLine
            key={weapon.name}
            icon={weapon.item && <PartIcon {...colours} place="item" part={weapon.item} />}
            name={weapon.name}
            figure={weapon.used || weapon.tries > 0 ? `dealt ${weapon.dealt}` : weapon.item ? 'never used' : ''}
          >
            {weaponText(debrief, weapon)}
          </LedgerLine>
        ))}
      {shield && (
        <LedgerLine
          icon={<PartIcon {...colours} place="item" part={shield} />}
          name={shield.name}
          figure={`${counted(hits, 'hit')} on Guard`}
        >
          {hits > 0 && `Its Arm took ${taken} and stopped ${stopped}. `}
          {parries > 0 ? `Its dice joined ${counted(parries, 'parry', 'parries')}.` : 'It never parried.'}
        </LedgerLine>
      )}
      {debrief.abilities
        .filter((tally) => tally.mech === id)
        .map((tally) => (
          <LedgerLine
            key={tally.source}
            icon={tally.source === 'support' && <PartIcon {...colours} place="back" part={spec.parts.back} />}
            name={`${tally.ability.name} (${tally.source === 'support' ? spec.parts.back.name : spec.pilot.name})`}
            figure={firedText(tally)}
          >
            {abilityText(tally.ability)}
          </LedgerLine>
        ))}
    </Ledger>
  );
}

export function Mechs({ debrief }: { debrief: Debrief }): ReactNode {
  return (
    <Section
      title="Part by part"
      hint="Took is Durability lost, overflow into the Core included. Stopped is the damage that Armor took off by a Glance."
    >
      <Abreast as="ul">
        {debrief.state.mechs.map((mech) => (
          <MechCard key={mech.id} debrief={debrief} mech={mech} />
        ))}
      </Abreast>
    </Section>
  );
}
