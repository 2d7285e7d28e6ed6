import type { ReactNode } from 'react';
import { percentage } from '../../../sim/standings';
import { Card } from '../../../ui/kit/Card';
import { mean } from '../../../ui/lab/panel';
import { Records } from '../../../ui/lab/Records';
import { ALONE, ranked, RECORD } from '../../../ui/lab/standings';
import { Weapons } from '../../../ui/lab/Weapons';
import { WinRates } from '../../../ui/lab/WinRates';
import { GAMES_TO_RANK } from '../trials/loadouts';
import { picturesOf } from './pictures';
import type { PanelProps } from './run';

const MOST_LOADOUTS = 10;

const spanOf = ({ batch }: PanelProps['run']): string => (batch.mode === 'duel' ? 'duel' : 'mission');

export function Missions({ pack, results: { battles, enemies } }: PanelProps): ReactNode {
  return (
    <>
      <Card
        title="Battles"
        note="A battle counts in the careers that reached it. Enemies is the most on the board at once."
      >
        <WinRates
          group="battles"
          rows={battles}
          judged={false}
          columns={{
            Rounds: ({ rounds }) => mean(rounds),
            Kills: ({ kills }) => mean(kills),
            Losses: ({ mechsLost }) => mean(mechsLost, 2),
            Enemies: ({ crowd }) => mean(crowd),
          }}
        />
      </Card>
      <Card title="Enemies and allies" note="Means for each time that one was fielded.">
        <Records rows={enemies} art={picturesOf(pack).enemy} />
      </Card>
    </>
  );
}

export function Mechs({ run, pack, results: { chassis, weapons, additions } }: PanelProps): ReactNode {
  const art = picturesOf(pack);
  const counts = `A crew's damage and kills in a ${spanOf(run)} include its Orders, and any mech that replaced its own.`;
  return (
    <>
      <Card title="Chassis" note={run.batch.mode === 'duel' ? `${ALONE} ${counts}` : counts}>
        {run.batch.mode === 'duel' ? (
          <WinRates group="chassis" rows={chassis} art={art.chassis} columns={RECORD} />
        ) : (
          <Records rows={chassis} art={art.chassis} />
        )}
      </Card>
      <Weapons
        note={`Means for a crew that has it, over one ${spanOf(run)}. The fist, a turret and salvage count only when used.`}
        rows={weapons}
        running={run.running}
        art={art.item}
      />
      {additions.length > 0 && (
        <Card title="Additions" note={`${ALONE} About one row in twenty is ahead or behind by luck.`}>
          <WinRates group="additions" rows={ranked(run, additions)} art={art.item} />
        </Card>
      )}
    </>
  );
}

export function Orders({ run, pack, results: { orders, orderUses, goodLoadouts } }: PanelProps): ReactNode {
  const art = picturesOf(pack).order;
  const good = `A loadout is the kinds of Order that one Operator brings. The good ones are the best quarter of those that played ${GAMES_TO_RANK} duels or more.`;
  const atWork = (
    <Weapons
      title="Orders at work"
      group="orderDamage"
      note={`Means for a crew that brought or found it, over one ${spanOf(run)}. Fire is nobody's, and a turret's damage is under its gun in Mechs.`}
      rows={orderUses}
      running={run.running}
      art={art}
    />
  );
  if (run.batch.mode === 'career') return atWork;
  return (
    <>
      <Card title="Orders" note="A win rate is that of the side that brought more of it than the other.">
        <WinRates
          group="orders"
          rows={orders}
          art={art}
          columns={{ Loadouts: ({ chosen }) => percentage(chosen), 'Good ones': ({ inGood }) => percentage(inGood) }}
        />
      </Card>
      {atWork}
      <Card
        title="The best loadouts"
        note={goodLoadouts.length > 0 ? good : `${good} Too few have played so many yet.`}
      >
        {goodLoadouts.length > 0 && <WinRates rows={goodLoadouts.slice(0, MOST_LOADOUTS)} judged={false} />}
      </Card>
    </>
  );
}
