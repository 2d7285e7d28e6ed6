import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { counted, listed } from '../../../saves/words';
import { howMany } from '../../../sim/arithmetic';
import { LedgerLine } from '../../../ui/debrief/Ledger';
import { ItemIcon } from '../art/ItemIcon';
import type { Harm, Party, Played } from '../words/figures/played';
import { damageOf, isToEnemy, outcomes, victimsText } from '../words/figures/sums';
import { itemName, orderName } from '../words/names';

interface ItemLinesProps {
  pack: Pack;
  game: Played;
  side: Side;
  isOwn: (party: Party | null) => boolean;
  /** What it is known to have set out with. Anything else has a line only once it is used. */
  systems: readonly string[];
  orders: readonly string[];
}

const OUTCOMES = [
  ['directHit', 'Direct Hit', 'Direct Hits'],
  ['graze', 'graze', 'grazes'],
  ['miss', 'misfire or miss', 'misfires or misses'],
] as const;

function harmText(harms: readonly Harm[]): string {
  const friendly = damageOf(harms.filter((harm) => !isToEnemy(harm)));
  const victims = victimsText(harms);
  return `${victims && ` Destroyed ${victims}.`}${friendly > 0 ? ` Its own side took ${friendly}.` : ''}`;
}

/** What each weapon and Order of a crew, or of a kind of enemy, did. */
export function ItemLines({ pack, game, side, isOwn, systems, orders }: ItemLinesProps): ReactNode {
  const [attacks, calls] = [game.attacks.filter(isOwn), game.calls.filter(isOwn)];
  const harms = game.harms.filter(({ by }) => isOwn(by));
  const [struck, called] = [
    harms.filter(({ cause }) => cause !== 'order'),
    harms.filter(({ cause }) => cause === 'order'),
  ];
  const weapons = new Set([
    ...systems.filter((id) => indexOf(pack).weapons.has(id)),
    ...attacks.map(({ weapon }) => weapon),
    ...struck.flatMap(({ item }) => item ?? []),
  ]);
  const weaponLines = [...weapons].map((id) => {
    const [made, done] = [attacks.filter(({ weapon }) => weapon === id), struck.filter(({ item }) => item === id)];
    const results = OUTCOMES.flatMap(([outcome, one, many]) =>
      outcomes(made, outcome) > 0 ? [counted(outcomes(made, outcome), one, many)] : [],
    );
    const figure = made.length + done.length > 0 ? `dealt ${damageOf(done.filter(isToEnemy))}` : 'never used';
    return (
      <LedgerLine
        key={id}
        icon={<ItemIcon pack={pack} id={id} side={side} />}
        name={itemName(pack, id)}
        figure={figure}
      >
        {made.length > 0 && `${listed(results)}.`}
        {harmText(done)}
      </LedgerLine>
    );
  });
  const orderLines = [...new Set(calls.map(({ order }) => order))].map((id) => {
    const [times, bought] = [howMany(calls, ({ order }) => order === id), howMany(orders, (order) => order === id)];
    const done = called.filter(({ item }) => item === id);
    const strikes = indexOf(pack).orders.get(id)?.effect === 'strike';
    const use = `called ${times}${bought >= times ? ` of ${bought}` : ''}`;
    return (
      <LedgerLine
        key={`order ${id}`}
        icon={<ItemIcon pack={pack} id={id} side={side} order />}
        name={orderName(pack, id)}
        figure={use}
      >
        {strikes && `Dealt ${damageOf(done.filter(isToEnemy))}.`}
        {harmText(done)}
      </LedgerLine>
    );
  });
  const idle = [...new Set(orders)].filter((id) => !calls.some(({ order }) => order === id));
  return (
    <>
      {weaponLines}
      {orderLines}
      {idle.length > 0 && (
        <LedgerLine name="Never called" figure="">
          {listed(idle.map((id) => orderName(pack, id)))}.
        </LedgerLine>
      )}
    </>
  );
}
