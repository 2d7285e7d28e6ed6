import type { ReactNode } from 'react';
import { OFF_BOARD } from '../../../engine/core/hex';
import { GM, type Member, unitOf } from '../../../engine/overcharge/model/state';
import { hpLeft, isMech, type Unit } from '../../../engine/overcharge/model/unit';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { counted, listed } from '../../../saves/words';
import { grouped, howMany, totalOf } from '../../../sim/arithmetic';
import { Ledger } from '../../../ui/debrief/Ledger';
import { Abreast, SmallTable } from '../../../ui/debrief/Panels';
import { Section } from '../../../ui/debrief/Section';
import { Portrait } from '../art/Portrait';
import { kindOf } from '../words/figures/parties';
import type { Played } from '../words/figures/played';
import { damageOf, dealtBy, harmsTo, type IsOwn, ofMember, stoppedBy } from '../words/figures/sums';
import { itemName, unitName } from '../words/names';
import { GearLines } from './GearLines';

interface LedgersProps {
  pack: Pack;
  game: Played;
}

function TurnTable({ game, isOwn }: { game: Played; isOwn: IsOwn }): ReactNode {
  const turns = game.turns.filter(isOwn);
  const rows = [
    ['In a mech', false],
    ['On foot', true],
  ] as const;
  return (
    <SmallTable columns={['', 'Turns', 'AP', 'Dealt']}>
      {rows.map(([name, onFoot]) => {
        const isSo: IsOwn = (party) => isOwn(party) && party?.onFoot === onFoot;
        const figures = [
          howMany(turns, isSo),
          totalOf(game.spendings.filter(isSo), 'ap'),
          damageOf(dealtBy(game, isSo)),
        ];
        return (
          <tr key={name}>
            <th scope="row">{name}</th>
            {figures.map((figure, column) => (
              <td key={column}>{figure || '·'}</td>
            ))}
          </tr>
        );
      })}
    </SmallTable>
  );
}

function footText({ pack, game }: LedgersProps, isOwn: IsOwn): string {
  const harms = harmsTo(game, isOwn);
  const { dodges, hull } = stoppedBy(game, isOwn);
  const lost = harms.flatMap(({ trauma }) => (trauma === null ? [] : itemName(pack, trauma)));
  const hot = howMany(game.turns, (turn) => isOwn(turn) && turn.overcharged);
  return [
    `Took ${damageOf(harms) || 'no'} damage.`,
    dodges > 0 && `Dodged ${counted(dodges, 'attack')}.`,
    hull > 0 && `Hull stopped ${hull}.`,
    lost.length > 0 && `Trauma took: ${listed(lost)}.`,
    hot > 0 && `Overcharged in ${counted(hot, 'turn')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const MECH_FATES: Partial<Record<Unit['status'], string>> = {
  destroyed: 'Destroyed',
  lost: 'Lost',
  absent: 'Left behind',
};

/** What became of a mech and its pilot, and whether that is a loss. */
function fateOf({ losses }: Played, mech: Unit, pilot: Unit, isOwn: IsOwn): [fate: string, lost: boolean] {
  const melted = losses.some((loss) => isOwn(loss) && loss.how === 'meltdown');
  const gone = melted ? 'Melted down' : (MECH_FATES[mech.status] ?? (mech.side === mech.owner ? null : 'Stolen'));
  const hurt = pilot.status === 'dead' ? ', pilot dead' : pilot.downed ? ', pilot Downed' : '';
  return [`${gone ?? `${hpLeft(mech)} of ${mech.spec.hp} HP`}${hurt}`, gone !== null || hurt !== ''];
}

function MemberLedger({ pack, game, member, place }: LedgersProps & { member: Member; place: number }): ReactNode {
  const { state } = game;
  const [mech, pilot, isOwn] = [unitOf(state, member.mech), unitOf(state, member.pilot), ofMember(place)];
  const [fate, lost] = fateOf(game, mech, pilot, isOwn);
  const top = (
    <>
      <Portrait pack={pack} spec={mech.spec} side={member.side} />
      <TurnTable game={game} isOwn={isOwn} />
    </>
  );
  const name = `${mech.spec.name} · ${unitName(state, pilot.id)}`;
  return (
    <Ledger side={member.side} name={name} fate={fate} lost={lost} top={top} foot={footText({ pack, game }, isOwn)}>
      <GearLines pack={pack} game={game} side={member.side} isOwn={isOwn} carried={mech.spec.gear} />
    </Ledger>
  );
}

/** All of one kind that the GM fielded, or all the captives. */
function KindLedger({ pack, game, units }: LedgersProps & { units: readonly Unit[] }): ReactNode {
  const [first] = units;
  if (!first) return null;
  const { owner, spec } = first;
  const isOwn: IsOwn = (party) => party?.member === null && party.kind === spec.name;
  const gone = howMany(units, (unit) => ['destroyed', 'lost', 'dead'].includes(unit.status) || unit.downed !== null);
  const top = (
    <>
      <Portrait pack={pack} spec={spec} side={owner} />
      <TurnTable game={game} isOwn={isOwn} />
    </>
  );
  const fate = `${gone} of ${units.length} ${isMech(first) ? 'destroyed' : 'down'}`;
  return (
    <Ledger
      side={owner}
      name={spec.name}
      fate={fate}
      lost={owner !== GM && gone > 0}
      top={top}
      foot={footText({ pack, game }, isOwn)}
    >
      <GearLines pack={pack} game={game} side={owner} isOwn={isOwn} carried={[]} />
    </Ledger>
  );
}

/** A sortie's later battles may be without some of the squad. */
function tookPart({ state, turns }: Played, { mech, pilot }: Member, place: number): boolean {
  const isFielded = ({ hex, status }: Unit): boolean =>
    hex !== OFF_BOARD || status === 'waiting' || status === 'inside';
  return isFielded(unitOf(state, mech)) || isFielded(unitOf(state, pilot)) || turns.some(ofMember(place));
}

export function Ledgers({ pack, game }: LedgersProps): ReactNode {
  const { state } = game;
  const members = [...state.members.entries()].filter(([place, member]) => tookPart(game, member, place));
  const others = state.units.slice(2 * state.members.length).filter((unit) => kindOf(state, unit) === unit.spec.name);
  const kinds = [...grouped(others, ({ spec }) => spec.name)];
  return (
    <>
      <Section
        title="Mech by mech"
        hint="Damage is counted after Hull and Brace, even where less would have done. A pilot has the credit, in whatever mech."
      >
        <Abreast as="ul" halves={members.length === 2 || members.length === 4}>
          {members.map(([place, member]) => (
            <MemberLedger key={place} pack={pack} game={game} member={member} place={place} />
          ))}
        </Abreast>
      </Section>
      {kinds.length > 0 && (
        <Section title="Others on the field" hint="Each kind together.">
          <Abreast as="ul">
            {kinds.map(([kind, units]) => (
              <KindLedger key={kind} pack={pack} game={game} units={units} />
            ))}
          </Abreast>
        </Section>
      )}
    </>
  );
}
