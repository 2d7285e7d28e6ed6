import type { ReactNode } from 'react';
import { GM, unitOf } from '../../../engine/tandem/model/state';
import { heatLeft, metalLeft } from '../../../engine/tandem/model/unit';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { SEATS, SPEEDS } from '../../../engine/tandem/pack/terms';
import { counted } from '../../../saves/words';
import { grouped, howMany } from '../../../sim/arithmetic';
import { Ledger } from '../../../ui/debrief/Ledger';
import { SmallTable, Abreast } from '../../../ui/debrief/Panels';
import { Section } from '../../../ui/debrief/Section';
import { MechPortrait } from '../art/MechFigure';
import type { Declared, Party, Played } from '../words/figures/played';
import { damageOf, declarationsIn, isToEnemy, speedSums } from '../words/figures/sums';
import { SEAT_NAMES, SPEED_NAMES } from '../words/labels';
import { characterName, crewName } from '../words/names';
import { ItemLines } from './ItemLines';

interface CrewsProps {
  pack: Pack;
  game: Played;
}

function SpeedTable({ rows }: { rows: readonly [name: string, declared: Declared[]][] }): ReactNode {
  return (
    <SmallTable columns={['Declared', ...SPEEDS.map((speed) => SPEED_NAMES[speed])]}>
      {rows.map(([name, declared]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          {speedSums(declared).map((sums) => (
            <td key={sums.speed}>{sums.declared || '·'}</td>
          ))}
        </tr>
      ))}
    </SmallTable>
  );
}

function exchangeText({ harms }: Played, isOwn: (party: Party | null) => boolean): string {
  const dealt = damageOf(harms.filter((harm) => isOwn(harm.by) && isToEnemy(harm)));
  return `Dealt ${dealt} damage, and took ${damageOf(harms.filter(({ to }) => isOwn(to)))}.`;
}

function CrewLedger({
  pack,
  game,
  crew,
  spec,
  orders,
}: CrewsProps & Played['fielded'][number] & { crew: number }): ReactNode {
  const { state } = game;
  const unit = unitOf(state, crew);
  const isOwn = (party: Party | null): boolean => party?.crew === crew;
  const [losses, held] = [howMany(game.losses, isOwn), howMany(game.holders, (holder) => holder === crew)];
  const declared = declarationsIn(game).filter(isOwn);
  const rows = SEATS.map((seat): [string, Declared[]] => [
    characterName(state, { unit: crew, seat }),
    declared.filter((each) => each.seat === seat),
  ]);
  const foot = [
    exchangeText(game, isOwn),
    `Spent ${damageOf(game.heat.filter((each) => isOwn(each) && each.cause !== 'drain'))} Heat.`,
    ...(held > 0 ? [`Held the beacon in ${counted(held, 'round')}.`] : []),
  ];
  const fate = losses > 1 ? `Lost ${losses} mechs` : 'Destroyed';
  return (
    <Ledger
      side={unit.side}
      name={`${spec.name} · ${crewName(state, crew)}`}
      fate={losses > 0 ? fate : `Metal ${metalLeft(unit)}, Heat ${heatLeft(unit)}`}
      lost={losses > 0}
      top={
        <>
          <MechPortrait pack={pack} spec={spec} side={unit.side} />
          <SpeedTable rows={rows} />
        </>
      }
      foot={foot.join(' ')}
    >
      <ItemLines pack={pack} game={game} side={unit.side} isOwn={isOwn} systems={spec.systems} orders={orders} />
    </Ledger>
  );
}

/** T18. All that were met of one kind, by what they were seen to do. */
function KindLedger({ pack, game, met }: CrewsProps & { met: Played['met'] }): ReactNode {
  if (!met[0]) return null;
  const { side, kind, drawing } = met[0];
  const isOwn = (party: Party | null): boolean => party?.crew === null && party.side === side && party.kind === kind;
  const losses = howMany(game.losses, isOwn);
  const seats = [...grouped(declarationsIn(game).filter(isOwn), ({ seat }) => SEAT_NAMES[seat])];
  const rows = seats.map(([seat, declared]): [string, Declared[]] => [seats.length > 1 ? seat : 'Times', declared]);
  return (
    <Ledger
      side={side}
      name={kind}
      fate={`${losses} of ${met.length} destroyed`}
      lost={side !== GM && losses > 0}
      top={
        <>
          <MechPortrait pack={pack} spec={{ drawing, systems: [] }} side={side} />
          {seats.length > 0 && <SpeedTable rows={rows} />}
        </>
      }
      foot={exchangeText(game, isOwn)}
    >
      <ItemLines pack={pack} game={game} side={side} isOwn={isOwn} systems={[]} orders={[]} />
    </Ledger>
  );
}

export function Crews({ pack, game }: CrewsProps): ReactNode {
  const kinds = [...grouped(game.met, ({ side, kind }) => `${side} ${kind}`)];
  return (
    <>
      <Section
        title="Crew by crew"
        hint="Damage is counted as it landed, after plating and shields, even where less would have done."
      >
        <Abreast as="ul" halves={game.fielded.length % 3 !== 0}>
          {game.fielded.map((fielded, crew) => (
            <CrewLedger key={crew} pack={pack} game={game} crew={crew} {...fielded} />
          ))}
        </Abreast>
      </Section>
      {kinds.length > 0 && (
        <Section
          title="Others on the field"
          hint="Each kind by what it was seen to do. What no Scan showed stays unknown."
        >
          <Abreast as="ul">
            {kinds.map(([key, met]) => (
              <KindLedger key={key} pack={pack} game={game} met={met} />
            ))}
          </Abreast>
        </Section>
      )}
    </>
  );
}
