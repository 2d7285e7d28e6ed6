import { Popover } from 'radix-ui';
import { type ReactNode, useMemo } from 'react';
import { type Fault, rosterFaults } from '../../engine/build/legality';
import { mendsOf, type Swap } from '../../engine/build/mends';
import type { DraftBuild } from '../../engine/pack/build';
import type { Pack } from '../../engine/pack/pack';
import { swapText } from '../../report/catalogue';
import { makeSwap, previewSwap } from '../../store/bench/bench';
import { RuleLink } from '../kit/RuleLink';

interface FaultsProps {
  pack: Pack;
  mechs: readonly DraftBuild[];
  /** Only this mech's faults, and swaps on it. */
  place?: number;
}

const SHOWN_MENDS = 3;

function Mends({ pack, mechs, place, fault }: FaultsProps & { fault: Fault }): ReactNode {
  const mends = useMemo(
    () => mendsOf(pack, mechs, fault, place === undefined ? undefined : [place]),
    [pack, mechs, fault, place],
  );
  if (mends.length === 0)
    return (
      <p className="muted">
        No single swap {place !== undefined && fault.places.length > 1 && 'on this mech '}mends it.
      </p>
    );
  const button = (swap: Swap, index: number): ReactNode => (
    <button
      key={index}
      type="button"
      className="button"
      onClick={() => makeSwap(pack, swap)}
      onPointerEnter={() => previewSwap(swap)}
      onPointerLeave={() => previewSwap(null)}
    >
      <span className="clip">
        {place === undefined && fault.places.length > 1 && `${mechs[swap.place]?.name ?? ''}, `}
        {swapText(swap)}
      </span>
    </button>
  );
  return (
    <div className="mends" role="group" aria-label="Swaps that mend it">
      <small>Mend it:</small>
      {mends.slice(0, SHOWN_MENDS).map(button)}
      {mends.length > SHOWN_MENDS && (
        <Popover.Root onOpenChange={() => previewSwap(null)}>
          <Popover.Trigger className="button drop">All {mends.length}</Popover.Trigger>
          <Popover.Portal>
            <Popover.Content className="menu mends all" side="left" sideOffset={6} collisionPadding={8}>
              {mends.map(button)}
            </Popover.Content>
          </Popover.Portal>
        </Popover.Root>
      )}
    </div>
  );
}

/** Each rule broken, by how much, and the single swaps that would mend it. */
export function Faults(props: FaultsProps): ReactNode {
  const { pack, mechs, place } = props;
  const faults = useMemo(
    () => rosterFaults(pack, mechs).filter(({ places }) => place === undefined || places.includes(place)),
    [pack, mechs, place],
  );
  return (
    <section className="faults" aria-label="Legality">
      {faults.length === 0 && <p className="verdict">This {place === undefined ? 'roster' : 'build'} is legal.</p>}
      {faults.map((fault, index) => (
        <div key={index} className={fault.code === 'emptySlot' ? 'refusal unfinished' : 'refusal'}>
          <p>
            {fault.message} <RuleLink rule={fault.rule} />
          </p>
          {fault.code !== 'emptySlot' && <Mends {...props} fault={fault} />}
        </div>
      ))}
    </section>
  );
}
